--
-- PostgreSQL database dump
--

\restrict Yr6NQW3qR52WS0q6kxJyJqSvPIfcyylwfFhstfOthx6HrerjBK72K4t9eH4y7uE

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
-- Name: changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changes (
    game_id text NOT NULL,
    user_id text NOT NULL,
    variant text NOT NULL,
    rating bigint NOT NULL,
    points bigint NOT NULL,
    games bigint NOT NULL,
    applied_at bigint NOT NULL
);


--
-- Name: feed_cursor; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feed_cursor (
    id bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    user_id text NOT NULL,
    erased boolean NOT NULL
);


--
-- Name: rating_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rating_counts (
    variant text NOT NULL,
    rating bigint NOT NULL,
    players bigint NOT NULL
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    user_id text NOT NULL,
    variant text NOT NULL,
    rating bigint NOT NULL,
    games bigint NOT NULL
);


--
-- Name: seaql_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seaql_migrations (
    version character varying NOT NULL,
    applied_at bigint NOT NULL
);


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.changes VALUES ('b8C54QwTB6W1', 'SOrquyeeA7BR', 'russian', 1520, 20, 1, 1798284532349);
INSERT INTO public.changes VALUES ('b8C54QwTB6W1', 'UD0MOVvN87vT', 'russian', 1480, -20, 1, 1798284532349);


--
-- Data for Name: feed_cursor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed_cursor VALUES (1, 7);


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.players VALUES ('SOrquyeeA7BR', false);
INSERT INTO public.players VALUES ('UD0MOVvN87vT', false);
INSERT INTO public.players VALUES ('F14YrsezU2Eq', true);


--
-- Data for Name: rating_counts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rating_counts VALUES ('russian', 1480, 1);
INSERT INTO public.rating_counts VALUES ('russian', 1500, 0);
INSERT INTO public.rating_counts VALUES ('russian', 1520, 1);


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ratings VALUES ('SOrquyeeA7BR', 'russian', 1520, 1);
INSERT INTO public.ratings VALUES ('UD0MOVvN87vT', 'russian', 1480, 1);


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES ('m000_feed_cursor', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m001_ratings', 1798284531);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (game_id, user_id);


--
-- Name: feed_cursor feed_cursor_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed_cursor
    ADD CONSTRAINT feed_cursor_pkey PRIMARY KEY (id);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (user_id);


--
-- Name: rating_counts rating_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rating_counts
    ADD CONSTRAINT rating_counts_pkey PRIMARY KEY (variant, rating);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (user_id, variant);


--
-- Name: seaql_migrations seaql_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seaql_migrations
    ADD CONSTRAINT seaql_migrations_pkey PRIMARY KEY (version);


--
-- Name: changes_by_user_id_variant_games_game_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_by_user_id_variant_games_game_id ON public.changes USING btree (user_id, variant, games, game_id);


--
-- Name: ratings_by_variant_rating_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ratings_by_variant_rating_user_id ON public.ratings USING btree (variant, rating, user_id);


--
-- PostgreSQL database dump complete
--

\unrestrict Yr6NQW3qR52WS0q6kxJyJqSvPIfcyylwfFhstfOthx6HrerjBK72K4t9eH4y7uE

