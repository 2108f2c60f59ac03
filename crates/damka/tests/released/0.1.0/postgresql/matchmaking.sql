--
-- PostgreSQL database dump
--

\restrict 2DkGOasfdjpeX7EeUnhZONBRy3642T49q4wG63DQX05HaBFrmBWeAfauaw9Vw7R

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

INSERT INTO public.challenges VALUES ('4HxrHy0jzL7n', 2, false, false, 'cOoppLXvYwRQ', NULL, NULL, 1798281793841, 1798368193841, '{"id":"4HxrHy0jzL7n","version":2,"kind":"link","state":{"accepted":{"game_id":"LUUaXUKSAqCP"}},"creator_id":"cOoppLXvYwRQ","invited_id":null,"terms":{"variant":"russian","fen":null,"clock":null,"draw_rules":"house","board":null},"side":"white","rated":null,"rating":null,"places":[{"side":"white","holder":{"user":{"id":"cOoppLXvYwRQ","registered":true}}},{"side":"black","holder":{"user":{"id":"WhsZKbc1tk9W","registered":true}}}],"created_at":1798281793841}');
INSERT INTO public.challenges VALUES ('gN13MRf1CeyF', 2, false, false, 'cOoppLXvYwRQ', NULL, NULL, 1798281794190, 1798368194190, '{"id":"gN13MRf1CeyF","version":2,"kind":"link","state":{"accepted":{"game_id":"pVcDt7nLgDPQ"}},"creator_id":"cOoppLXvYwRQ","invited_id":null,"terms":{"variant":"russian","fen":null,"clock":{"initial_s":600,"increment_s":2},"draw_rules":"house","board":null},"side":"white","rated":null,"rating":null,"places":[{"side":"white","holder":{"user":{"id":"cOoppLXvYwRQ","registered":true}}},{"side":"black","holder":{"user":{"id":"WhsZKbc1tk9W","registered":true}}}],"created_at":1798281794190}');
INSERT INTO public.challenges VALUES ('JxXGXS72oa5L', 2, false, false, 'cOoppLXvYwRQ', NULL, NULL, 1798281794700, 1798368194700, '{"id":"JxXGXS72oa5L","version":2,"kind":"link","state":{"accepted":{"game_id":"jK0H1NEcYsQK"}},"creator_id":"cOoppLXvYwRQ","invited_id":null,"terms":{"variant":"trio","fen":null,"clock":null,"draw_rules":"house","board":null},"side":"white","rated":null,"rating":null,"places":[{"side":"white","holder":{"user":{"id":"cOoppLXvYwRQ","registered":true}}},{"side":"red","holder":{"user":{"id":"WhsZKbc1tk9W","registered":true}}},{"side":"black","holder":{"computer":{"level":1}}}],"created_at":1798281794700}');
INSERT INTO public.challenges VALUES ('2SDYker497gS', 2, false, false, 'yZVqgT4KfKZZ', NULL, NULL, 1798281795620, 1798368195620, '{"id":"2SDYker497gS","version":2,"kind":"link","state":{"accepted":{"game_id":"C7GIMVfs8zjN"}},"creator_id":"yZVqgT4KfKZZ","invited_id":null,"terms":{"variant":"russian","fen":null,"clock":null,"draw_rules":"house","board":null},"side":"white","rated":null,"rating":null,"places":[{"side":"white","holder":{"user":{"id":"yZVqgT4KfKZZ","registered":false}}},{"side":"black","holder":{"user":{"id":"TDbierHjTetf","registered":false}}}],"created_at":1798281795620}');
INSERT INTO public.challenges VALUES ('1aTrvw9SlaYb', 2, false, false, 'I14NxGdEM9fc', NULL, NULL, 1798281795725, 1798368195725, '{"id":"1aTrvw9SlaYb","version":2,"kind":"link","state":{"accepted":{"game_id":"KEng4k0beAJP"}},"creator_id":"I14NxGdEM9fc","invited_id":null,"terms":{"variant":"russian","fen":null,"clock":{"initial_s":10800,"increment_s":5},"draw_rules":"house","board":null},"side":"white","rated":null,"rating":null,"places":[{"side":"white","holder":{"user":{"id":"I14NxGdEM9fc","registered":false}}},{"side":"black","holder":{"user":{"id":"25xjHBQtWaVK","registered":false}}}],"created_at":1798281795725}');
INSERT INTO public.challenges VALUES ('u3jixvr8P8V6', 1, true, false, 'WhsZKbc1tk9W', NULL, NULL, 1798281795808, 1798368195808, '{"id":"u3jixvr8P8V6","version":1,"kind":"link","state":"open","creator_id":"WhsZKbc1tk9W","invited_id":null,"terms":{"variant":"frisian","fen":null,"clock":null,"draw_rules":"house","board":null},"side":null,"rated":null,"rating":null,"places":[{"side":"white","holder":"anyone"},{"side":"black","holder":{"user":{"id":"WhsZKbc1tk9W","registered":true}}}],"created_at":1798281795808}');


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

INSERT INTO public.seaql_migrations VALUES ('m000_outbox', 1798281792);
INSERT INTO public.seaql_migrations VALUES ('m000_outbox_traces', 1798281792);
INSERT INTO public.seaql_migrations VALUES ('m000_feed_cursor', 1798281792);
INSERT INTO public.seaql_migrations VALUES ('m001_challenges', 1798281792);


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

\unrestrict 2DkGOasfdjpeX7EeUnhZONBRy3642T49q4wG63DQX05HaBFrmBWeAfauaw9Vw7R

