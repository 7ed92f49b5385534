-- A wide table: 20 short texts, a long one and a JSON document, about 2 kB a row. Set :rows first.
SELECT setseed(0.42);

CREATE TEMP TABLE prose AS
SELECT string_agg(substr(md5(floor(exp(random() * 9))::text), 1, 3 + n % 7), ' ') AS words
FROM generate_series(1, 100000) AS n;
-- As bytes, so that a piece is found without counting the characters before it.
CREATE FUNCTION pg_temp.piece(words bytea, most int) RETURNS text LANGUAGE sql VOLATILE
RETURN encode(substr(words, 1 + floor(random() * 600000)::int, 1 + floor(random() * most)::int), 'escape');

SELECT format($$
    CREATE UNLOGGED TABLE documents AS
    SELECT n::bigint AS id, %s, pg_temp.piece(w, 1600) AS body,
        jsonb_build_object('id', n, 'tags', string_to_array(pg_temp.piece(w, 80), ' '), 'title', pg_temp.piece(w, 600),
            'weight', floor(random() * 1000)) AS attributes
    FROM generate_series(1, %s) AS n, (SELECT words::bytea AS w FROM prose OFFSET 0) AS source$$,
    string_agg(format(CASE WHEN i % 4 = 0 THEN $$'kind ' || floor(random() * 40) AS t%s$$
        ELSE 'CASE WHEN random() > 0.1 THEN pg_temp.piece(w, 80) END AS t%s' END, i), ', '), :rows)
FROM generate_series(1, 20) AS i \gexec

ALTER TABLE documents ADD PRIMARY KEY (id);
VACUUM (FREEZE, ANALYZE) documents;
