-- Rows of lineitem under keys of which 99% lie in the lowest hundredth of their range. Set :rows first.
CREATE UNLOGGED TABLE skewed AS
SELECT CASE WHEN n <= :rows * 0.99 THEN n ELSE n * 100 END AS id, l_partkey, l_quantity, l_extendedprice, l_shipdate,
    l_shipmode, l_comment
FROM (SELECT row_number() OVER () AS n, * FROM lineitem LIMIT :rows) AS numbered;

ALTER TABLE skewed ADD PRIMARY KEY (id);
VACUUM (FREEZE, ANALYZE) skewed;
