-- Run once, with psql 15 or later, as a superuser connected to the casino's empty database.
-- casino_owner owns the tables and runs migrations. casino_app, which the servers use, owns
-- nothing: `casino prepare --grant-to casino_app` gives it what it needs.
\set ON_ERROR_STOP on
\getenv owner_password DATABASE_OWNER_PASSWORD
\getenv app_password DATABASE_APP_PASSWORD

CREATE ROLE casino_owner LOGIN PASSWORD :'owner_password';
CREATE ROLE casino_app LOGIN PASSWORD :'app_password';
ALTER DATABASE :"DBNAME" OWNER TO casino_owner;
ALTER SCHEMA public OWNER TO pg_database_owner;
