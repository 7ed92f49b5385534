# Everything needed to build and run Lakehand.
channels: [conda-forge]
dependencies:
  - cxx-compiler
  - gxx=15
  - cmake
  - ninja
  - ccache
  - mold
  - pkg-config
  - qt6-main=6.12
  - libgl-devel
  - libarrow=25
  - libarrow-compute=25
  - libparquet=25
  - orc
  - libprotobuf
  - libcurl
  - nlohmann_json
  - libpq
  - libsqlite
  - libthrift
  - thrift-compiler
  - libboost-headers # Thrift's headers need it
  - mariadb-connector-c
  - unixodbc
  - libsecret
  - glib # libsecret's headers need it
  - zlib
