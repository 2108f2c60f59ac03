--
-- PostgreSQL database dump
--

\restrict 2hWw2zXfrr9e81TN894TH5e0e8aLWanas0ikDzgVlgrdUOhoH7IvdeX9obiUFjc

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.attempts (
    user_id text NOT NULL,
    puzzle_id text NOT NULL,
    variant text NOT NULL,
    solved boolean NOT NULL,
    rating bigint NOT NULL,
    points bigint NOT NULL,
    ended_at bigint NOT NULL
);


--
-- Name: completions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.completions (
    user_id text NOT NULL,
    lesson text NOT NULL,
    stars bigint NOT NULL,
    completed_at bigint NOT NULL
);


--
-- Name: feed_cursor; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feed_cursor (
    id bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: learners; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.learners (
    user_id text NOT NULL,
    erased boolean NOT NULL
);


--
-- Name: reviews; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reviews (
    user_id text NOT NULL,
    id text NOT NULL,
    sequence bytea NOT NULL,
    findings text NOT NULL,
    positions bigint NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: seaql_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seaql_migrations (
    version character varying NOT NULL,
    applied_at bigint NOT NULL
);


--
-- Data for Name: attempts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.attempts VALUES ('SOrquyeeA7BR', '8iC23CTa5lvQ', 'russian', false, 1180, -20, 1798284534251);


--
-- Data for Name: completions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.completions VALUES ('SOrquyeeA7BR', 'russian/step', 3, 1798284534170);


--
-- Data for Name: feed_cursor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed_cursor VALUES (1, 7);


--
-- Data for Name: learners; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.learners VALUES ('F14YrsezU2Eq', true);
INSERT INTO public.learners VALUES ('SOrquyeeA7BR', false);


--
-- Data for Name: reviews; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reviews VALUES ('SOrquyeeA7BR', 'vDLlgW9Nl0Fl', '\x0a5d0a077275737369616e124b573a5761312c63312c65312c67312c62322c64322c66322c68322c61332c63332c65332c67333a4262362c64362c66362c68362c61372c63372c65372c67372c62382c64382c66382c68382205686f75736512080a0261330a02623412080a0268360a02673512080a0262340a026135', '[{"score":0,"paths":[["c3","d4"],["f6","e5"],["d4","f6"],["g7","e5"],["e3","f4"],["h8","g7"],["f2","e3"],["g7","f6"],["g3","h4"],["e5","g3"],["h4","f2"],["f6","g5"]]},{"score":-11,"paths":[["b6","a5"],["e3","d4"],["f6","g5"],["b2","a3"],["g7","f6"],["g3","h4"],["g5","f4"],["f2","g3"],["f6","g5"],["h4","f6"],["e7","g5"],["g3","e5"]]},{"score":0,"paths":[["b4","c5"],["b6","d4"],["e3","c5"],["d6","b4"],["c3","a5"],["f6","e5"],["b2","a3"],["g7","f6"],["a1","b2"],["h8","g7"],["g3","h4"],["e7","d6"]]},{"score":1,"paths":[["g5","f4"],["g3","e5"],["d6","f4"],["e3","g5"],["f6","h4"],["d2","e3"],["b6","c5"],["c3","d4"],["g7","f6"],["d4","b6"],["a7","c5"],["b2","c3"]]}]', 4, 1798284532768);


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES ('m000_feed_cursor', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m001_progress', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m002_reviews', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m003_attempts', 1798284531);


--
-- Name: attempts attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (user_id, puzzle_id);


--
-- Name: completions completions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.completions
    ADD CONSTRAINT completions_pkey PRIMARY KEY (user_id, lesson);


--
-- Name: feed_cursor feed_cursor_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed_cursor
    ADD CONSTRAINT feed_cursor_pkey PRIMARY KEY (id);


--
-- Name: learners learners_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.learners
    ADD CONSTRAINT learners_pkey PRIMARY KEY (user_id);


--
-- Name: reviews reviews_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (user_id, id);


--
-- Name: seaql_migrations seaql_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seaql_migrations
    ADD CONSTRAINT seaql_migrations_pkey PRIMARY KEY (version);


--
-- PostgreSQL database dump complete
--

\unrestrict 2hWw2zXfrr9e81TN894TH5e0e8aLWanas0ikDzgVlgrdUOhoH7IvdeX9obiUFjc

