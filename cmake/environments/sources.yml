# More databases for the tests. They are apart from testing.yml because the ODBC driver needs an older libpq.
channels: [conda-forge]
dependencies:
  - mysql-server
  - psqlodbc
  - dbus # for the keyring
