# The tools that ./dev bench runs beside Lakehand. conda-forge has none of them in a current version.
channels: [conda-forge]
dependencies:
  - python=3.12
  - pip
  - pip:
      - duckdb==1.5.5
      # A third party's packaging of DuckDB's own builds. DuckDB checks its signature on each as it loads it.
      - duckdb-extension-postgres-scanner==1.5.5
      - duckdb-extension-mysql-scanner==1.5.5
      - connectorx==0.4.6
      - adbc-driver-postgresql
      - dlt[sql-database,filesystem,parquet]==1.31.0
      - psycopg2-binary
