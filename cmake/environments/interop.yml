# Runs real Sqoop for ./dev interop. Maven fetches the jars that tests/interop/pom.xml lists.
channels: [conda-forge]
dependencies:
  - openjdk=8 # Sqoop compiles a class for each table, and was never released for a later Java
  - maven=3
