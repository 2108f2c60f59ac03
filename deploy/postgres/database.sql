-- One service's role, and a database that only that role can enter. What exists is kept, its
-- password too. For psql 15 or later, as a user with CREATEROLE and CREATEDB:
--
--   ROLE_PASSWORD=... psql -v name=damka_game -f database.sql

\set ON_ERROR_STOP on
\getenv password ROLE_PASSWORD
SET client_min_messages = warning;

SELECT format('CREATE ROLE %I LOGIN PASSWORD %L', :'name', :'password')
WHERE NOT EXISTS (SELECT FROM pg_roles WHERE rolname = :'name') \gexec

-- Who is no superuser can give a database only to a role that they belong to.
GRANT :"name" TO CURRENT_USER;

SELECT format('CREATE DATABASE %I OWNER %I TEMPLATE template0 ENCODING UTF8', :'name', :'name')
WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = :'name') \gexec

-- Every role may connect to a new database until this is said.
REVOKE ALL ON DATABASE :"name" FROM PUBLIC;
