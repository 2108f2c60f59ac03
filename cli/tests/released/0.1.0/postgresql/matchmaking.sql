--
-- PostgreSQL database dump
--

\restrict fRUWtkXtSgg9U4wzGI1idorSLrwJDii2LGoSE8PtoIr4iQLknYS3ZuxwrcsdemB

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
-- Name: challenges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.challenges (
    id text NOT NULL,
    version bigint NOT NULL,
    open boolean NOT NULL,
    listed boolean NOT NULL,
    creator_id text NOT NULL,
    invited_id text,
    waiting_id text,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    body text NOT NULL
);


--
-- Name: feed_cursor; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feed_cursor (
    id bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    id text NOT NULL,
    queued_at bigint NOT NULL,
    body text NOT NULL,
    traceparent text
);


--
-- Name: seaql_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seaql_migrations (
    version character varying NOT NULL,
    applied_at bigint NOT NULL
);


--
-- Data for Name: challenges; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.challenges VALUES ('m0QIZys3sHvM', 2, false, false, 'SOrquyeeA7BR', NULL, NULL, 1798284532228, 1798370932228, '{"id":"m0QIZys3sHvM","version":2,"kind":"link","state":{"accepted":{"game_id":"b8C54QwTB6W1"}},"creator_id":"SOrquyeeA7BR","invited_id":null,"terms":{"variant":"russian","fen":null,"clock":null,"draw_rules":"house","board":null},"side":"white","rated":null,"rating":null,"seats":[{"side":"white","holder":{"user":{"id":"SOrquyeeA7BR","registered":true}}},{"side":"black","holder":{"user":{"id":"UD0MOVvN87vT","registered":true}}}],"created_at":1798284532228}');
INSERT INTO public.challenges VALUES ('PjvLB5YK46nQ', 2, false, false, 'SOrquyeeA7BR', NULL, NULL, 1798284532784, 1798370932784, '{"id":"PjvLB5YK46nQ","version":2,"kind":"link","state":{"accepted":{"game_id":"82ChQCXOiydN"}},"creator_id":"SOrquyeeA7BR","invited_id":null,"terms":{"variant":"russian","fen":null,"clock":{"initial_s":600,"increment_s":2},"draw_rules":"house","board":null},"side":"white","rated":null,"rating":null,"seats":[{"side":"white","holder":{"user":{"id":"SOrquyeeA7BR","registered":true}}},{"side":"black","holder":{"user":{"id":"UD0MOVvN87vT","registered":true}}}],"created_at":1798284532784}');
INSERT INTO public.challenges VALUES ('qZAsiAEu6Zsn', 2, false, false, 'SOrquyeeA7BR', NULL, NULL, 1798284533326, 1798370933326, '{"id":"qZAsiAEu6Zsn","version":2,"kind":"link","state":{"accepted":{"game_id":"q3o520tzV2lD"}},"creator_id":"SOrquyeeA7BR","invited_id":null,"terms":{"variant":"trio","fen":null,"clock":null,"draw_rules":"house","board":null},"side":"white","rated":null,"rating":null,"seats":[{"side":"white","holder":{"user":{"id":"SOrquyeeA7BR","registered":true}}},{"side":"red","holder":{"user":{"id":"UD0MOVvN87vT","registered":true}}},{"side":"black","holder":{"computer":{"level":1}}}],"created_at":1798284533326}');
INSERT INTO public.challenges VALUES ('0hWOzo0uTA2h', 2, false, false, '3tA8UmXS0VTL', NULL, NULL, 1798284534308, 1798370934308, '{"id":"0hWOzo0uTA2h","version":2,"kind":"link","state":{"accepted":{"game_id":"4U8mZjM8xhds"}},"creator_id":"3tA8UmXS0VTL","invited_id":null,"terms":{"variant":"russian","fen":null,"clock":null,"draw_rules":"house","board":null},"side":"white","rated":null,"rating":null,"seats":[{"side":"white","holder":{"user":{"id":"3tA8UmXS0VTL","registered":false}}},{"side":"black","holder":{"user":{"id":"8dNAo2nyqcJZ","registered":false}}}],"created_at":1798284534308}');
INSERT INTO public.challenges VALUES ('VycE6CNyysbJ', 2, false, false, 'lXg6IdkoZ0Qb', NULL, NULL, 1798284534466, 1798370934466, '{"id":"VycE6CNyysbJ","version":2,"kind":"link","state":{"accepted":{"game_id":"QeTX2GLxYwR4"}},"creator_id":"lXg6IdkoZ0Qb","invited_id":null,"terms":{"variant":"russian","fen":null,"clock":{"initial_s":10800,"increment_s":5},"draw_rules":"house","board":null},"side":"white","rated":null,"rating":null,"seats":[{"side":"white","holder":{"user":{"id":"lXg6IdkoZ0Qb","registered":false}}},{"side":"black","holder":{"user":{"id":"HdM4SlLur649","registered":false}}}],"created_at":1798284534466}');
INSERT INTO public.challenges VALUES ('kvUbDvq4RAYG', 1, true, false, 'UD0MOVvN87vT', NULL, NULL, 1798284534563, 1798370934563, '{"id":"kvUbDvq4RAYG","version":1,"kind":"link","state":"open","creator_id":"UD0MOVvN87vT","invited_id":null,"terms":{"variant":"frisian","fen":null,"clock":null,"draw_rules":"house","board":null},"side":null,"rated":null,"rating":null,"seats":[{"side":"white","holder":{"user":{"id":"UD0MOVvN87vT","registered":true}}},{"side":"black","holder":"anyone"}],"created_at":1798284534563}');


--
-- Data for Name: feed_cursor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed_cursor VALUES (1, 7);


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES ('m000_outbox', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m000_outbox_traces', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m000_feed_cursor', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m001_challenges', 1798284531);


--
-- Name: challenges challenges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);


--
-- Name: challenges challenges_waiting_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_waiting_id_key UNIQUE (waiting_id);


--
-- Name: feed_cursor feed_cursor_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed_cursor
    ADD CONSTRAINT feed_cursor_pkey PRIMARY KEY (id);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


--
-- Name: seaql_migrations seaql_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seaql_migrations
    ADD CONSTRAINT seaql_migrations_pkey PRIMARY KEY (version);


--
-- Name: challenges_by_creator_id_open_created_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_by_creator_id_open_created_at ON public.challenges USING btree (creator_id, open, created_at);


--
-- Name: challenges_by_invited_id_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_by_invited_id_open ON public.challenges USING btree (invited_id, open);


--
-- Name: challenges_by_listed_created_at_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_by_listed_created_at_id ON public.challenges USING btree (listed, created_at, id);


--
-- Name: challenges_by_open_expires_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_by_open_expires_at ON public.challenges USING btree (open, expires_at);


--
-- Name: outbox_by_queued_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_queued_at ON public.outbox USING btree (queued_at);


--
-- PostgreSQL database dump complete
--

\unrestrict fRUWtkXtSgg9U4wzGI1idorSLrwJDii2LGoSE8PtoIr4iQLknYS3ZuxwrcsdemB

