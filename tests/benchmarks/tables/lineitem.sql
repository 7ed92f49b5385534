-- TPC-H's lineitem in its columns, types and spread of values. Set :rows first.
SELECT setseed(0.42);

CREATE FUNCTION pg_temp.below(n int) RETURNS int LANGUAGE sql VOLATILE RETURN floor(random() * n)::int;

CREATE UNLOGGED TABLE lineitem (
    l_orderkey bigint, l_partkey int, l_suppkey int, l_linenumber int,
    l_quantity numeric(15, 2), l_extendedprice numeric(15, 2), l_discount numeric(15, 2), l_tax numeric(15, 2),
    l_returnflag char(1), l_linestatus char(1), l_shipdate date, l_commitdate date, l_receiptdate date,
    l_shipinstruct varchar(25), l_shipmode varchar(10), l_comment varchar(44)
);

INSERT INTO lineitem
SELECT n / 4 + 1, 1 + pg_temp.below(200000), 1 + pg_temp.below(10000), n % 4 + 1,
    1 + pg_temp.below(50), 900 + random() * 104000, pg_temp.below(11) / 100.0, pg_temp.below(9) / 100.0,
    ('{A,N,R}'::text[])[1 + pg_temp.below(3)], ('{F,O}'::text[])[1 + pg_temp.below(2)],
    DATE '1992-01-02' + pg_temp.below(2526), DATE '1992-01-31' + pg_temp.below(2466), DATE '1992-01-04' + pg_temp.below(2554),
    ('{DELIVER IN PERSON,COLLECT COD,NONE,TAKE BACK RETURN}'::text[])[1 + pg_temp.below(4)],
    ('{AIR,FOB,MAIL,RAIL,REG AIR,SHIP,TRUCK}'::text[])[1 + pg_temp.below(7)],
    left(concat_ws(' ', w[1 + pg_temp.below(30)], w[1 + pg_temp.below(30)], w[1 + pg_temp.below(30)],
        w[1 + pg_temp.below(30)], w[1 + pg_temp.below(30)]), 10 + pg_temp.below(34))
FROM generate_series(0, :rows - 1) AS n,
    string_to_array('carefully final deposits sleep quickly among the regular packages furiously ironic accounts '
        'haggle blithely bold requests pending theodolites express foxes slyly even pinto beans above unusual '
        'instructions wake special ideas', ' ') AS w;

ALTER TABLE lineitem ADD PRIMARY KEY (l_orderkey, l_linenumber);
VACUUM (FREEZE, ANALYZE) lineitem;
