--
-- PostgreSQL database dump
--

\restrict MSIC7vTS3dmzUnfzRz43FenqfPPlhRLMZG8pI0Ti6RsHhhNWbg4IxGDiqebYZOA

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
-- Name: entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entries (
    game_id text NOT NULL,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    request_id text,
    events text NOT NULL
);


--
-- Name: feed_cursor; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feed_cursor (
    id bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: live_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.live_games (
    id text NOT NULL,
    variant text NOT NULL,
    listed boolean NOT NULL,
    created_at bigint NOT NULL,
    seq bigint NOT NULL,
    due_at bigint
);


--
-- Name: outages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outages (
    id text NOT NULL,
    started_at bigint NOT NULL,
    ended_at bigint NOT NULL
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
-- Name: past_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.past_games (
    game_id text NOT NULL,
    user_id text NOT NULL,
    variant text NOT NULL,
    ended_at bigint NOT NULL,
    result text NOT NULL,
    favourite boolean NOT NULL,
    summary text NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    game_id text NOT NULL,
    user_id text NOT NULL
);


--
-- Name: pulses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pulses (
    node text NOT NULL,
    role text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: seaql_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seaql_migrations (
    version character varying NOT NULL,
    applied_at bigint NOT NULL
);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES ('b8C54QwTB6W1', 1, 1798284532280, NULL, '[{"type":"created","terms":{"variant":"russian","fen":null,"clock":null,"draw_rules":"house"},"players":[{"user":"SOrquyeeA7BR"},{"user":"UD0MOVvN87vT"}],"unrated":null}]');
INSERT INTO public.entries VALUES ('b8C54QwTB6W1', 2, 1798284532301, 'q89EsMfOGSxi', '[{"type":"moved","path":["a3","b4"]}]');
INSERT INTO public.entries VALUES ('b8C54QwTB6W1', 3, 1798284532316, 'VvCCIxaPoWmd', '[{"type":"moved","path":["h6","g5"]}]');
INSERT INTO public.entries VALUES ('b8C54QwTB6W1', 4, 1798284532325, 'znWjF2X0jiCx', '[{"type":"moved","path":["b4","a5"]}]');
INSERT INTO public.entries VALUES ('b8C54QwTB6W1', 5, 1798284532335, 'pzAKoJg3DvVP', '[{"type":"ended","winner":0,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('82ChQCXOiydN', 1, 1798284532810, NULL, '[{"type":"created","terms":{"variant":"russian","fen":null,"clock":{"initial_s":600,"increment_s":2},"draw_rules":"house"},"players":[{"user":"SOrquyeeA7BR"},{"user":"UD0MOVvN87vT"}],"unrated":null}]');
INSERT INTO public.entries VALUES ('82ChQCXOiydN', 2, 1798284532825, 'U9FMMUUHYW9b', '[{"type":"moved","path":["a3","b4"],"clock":{"left_ms":600000,"lag_budget_ms":3000}}]');
INSERT INTO public.entries VALUES ('82ChQCXOiydN', 3, 1798284532833, 'BRhhzAoAS5y4', '[{"type":"moved","path":["h6","g5"],"clock":{"left_ms":600000,"lag_budget_ms":3000}}]');
INSERT INTO public.entries VALUES ('82ChQCXOiydN', 4, 1798284532843, '6hg7zac5jovU', '[{"type":"moved","path":["b4","a5"],"clock":{"left_ms":601991,"lag_budget_ms":4000}}]');
INSERT INTO public.entries VALUES ('82ChQCXOiydN', 5, 1798284532854, 'buPNb6Vxj5HR', '[{"type":"draw_offered","seat":1}]');
INSERT INTO public.entries VALUES ('82ChQCXOiydN', 6, 1798284532862, '8Kd9JfZgKD24', '[{"type":"draw_declined","seat":0}]');
INSERT INTO public.entries VALUES ('82ChQCXOiydN', 7, 1798284532870, 'STZxIUJHLFu6', '[{"type":"draw_offered","seat":0}]');
INSERT INTO public.entries VALUES ('82ChQCXOiydN', 8, 1798284532878, 'oLm5fEtQ6wYp', '[{"type":"ended","winner":null,"reason":"agreement"}]');
INSERT INTO public.entries VALUES ('innzBnzKGGdX', 1, 1798284532904, NULL, '[{"type":"created","terms":{"variant":"international","fen":null,"clock":null,"draw_rules":"house"},"players":[{"user":"SOrquyeeA7BR"},{"computer":{"level":1}}],"unrated":"computer"}]');
INSERT INTO public.entries VALUES ('innzBnzKGGdX', 2, 1798284532914, '7UtlaaKcR2OB', '[{"type":"moved","path":["31","27"]}]');
INSERT INTO public.entries VALUES ('innzBnzKGGdX', 3, 1798284532951, NULL, '[{"type":"moved","path":["19","24"]}]');
INSERT INTO public.entries VALUES ('innzBnzKGGdX', 4, 1798284532989, 'YrQt6mW72BkB', '[{"type":"moved","path":["27","22"]}]');
INSERT INTO public.entries VALUES ('innzBnzKGGdX', 5, 1798284533000, NULL, '[{"type":"moved","path":["18","27"]}]');
INSERT INTO public.entries VALUES ('innzBnzKGGdX', 6, 1798284533015, 'YEgVPeTLez4G', '[{"type":"undone","plies":2}]');
INSERT INTO public.entries VALUES ('innzBnzKGGdX', 7, 1798284533028, 'bGLjzTOhyNYV', '[{"type":"redone","plies":2}]');
INSERT INTO public.entries VALUES ('innzBnzKGGdX', 8, 1798284533036, 'KOpgCishGpwd', '[{"type":"level_changed","level":2}]');
INSERT INTO public.entries VALUES ('innzBnzKGGdX', 9, 1798284533046, 'DZKyH1fu71Y5', '[{"type":"ended","winner":1,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('hKsA6U5K5ohi', 1, 1798284533064, NULL, '[{"type":"created","terms":{"variant":"altai","fen":null,"clock":null,"draw_rules":"house"},"players":[{"user":"SOrquyeeA7BR"},{"computer":{"level":1}}],"unrated":"computer"}]');
INSERT INTO public.entries VALUES ('hKsA6U5K5ohi', 2, 1798284533073, '7T2R1iIZyrhg', '[{"type":"moved","path":["39","32"]}]');
INSERT INTO public.entries VALUES ('hKsA6U5K5ohi', 3, 1798284533129, NULL, '[{"type":"moved","path":["9","29"]}]');
INSERT INTO public.entries VALUES ('hKsA6U5K5ohi', 4, 1798284533149, 'rfrxerldfgQQ', '[{"type":"moved","path":["32","25"]}]');
INSERT INTO public.entries VALUES ('hKsA6U5K5ohi', 5, 1798284533160, NULL, '[{"type":"moved","path":["18","32"]}]');
INSERT INTO public.entries VALUES ('hKsA6U5K5ohi', 6, 1798284533185, 'KNHt0kV9ofhU', '[{"type":"undone","plies":2}]');
INSERT INTO public.entries VALUES ('hKsA6U5K5ohi', 7, 1798284533192, 'NoVKw5ejLTxz', '[{"type":"redone","plies":2}]');
INSERT INTO public.entries VALUES ('hKsA6U5K5ohi', 8, 1798284533200, 'C3h6Q6oJOv2e', '[{"type":"level_changed","level":2}]');
INSERT INTO public.entries VALUES ('hKsA6U5K5ohi', 9, 1798284533209, '185NWLdiQ9RP', '[{"type":"ended","winner":1,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('8x0gbVgMBtFZ', 1, 1798284533225, NULL, '[{"type":"created","terms":{"variant":"small","fen":null,"clock":null,"draw_rules":"house","board":".b.b.b\no.o.o.\n.o.o.o\no.o.o.\n.o.o.o\nw.w.w."},"players":[{"user":"SOrquyeeA7BR"},{"computer":{"level":1}}],"unrated":"computer"}]');
INSERT INTO public.entries VALUES ('8x0gbVgMBtFZ', 2, 1798284533236, 'rag3Fd1d8xOd', '[{"type":"moved","path":["a1","b2"]}]');
INSERT INTO public.entries VALUES ('8x0gbVgMBtFZ', 3, 1798284533245, NULL, '[{"type":"moved","path":["f6","e5"]}]');
INSERT INTO public.entries VALUES ('8x0gbVgMBtFZ', 4, 1798284533260, 'JucJlF83MBTA', '[{"type":"moved","path":["c1","d2"]}]');
INSERT INTO public.entries VALUES ('8x0gbVgMBtFZ', 5, 1798284533269, NULL, '[{"type":"moved","path":["e5","d4"]}]');
INSERT INTO public.entries VALUES ('8x0gbVgMBtFZ', 6, 1798284533281, 'nHqt6wQOcnEa', '[{"type":"undone","plies":2}]');
INSERT INTO public.entries VALUES ('8x0gbVgMBtFZ', 7, 1798284533296, 'RaK9wQgmSlYq', '[{"type":"redone","plies":2}]');
INSERT INTO public.entries VALUES ('8x0gbVgMBtFZ', 8, 1798284533303, 'XrBCLrkNnUQc', '[{"type":"level_changed","level":2}]');
INSERT INTO public.entries VALUES ('8x0gbVgMBtFZ', 9, 1798284533312, 'JkP8nk5hsUPa', '[{"type":"ended","winner":1,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('q3o520tzV2lD', 1, 1798284533347, NULL, '[{"type":"created","terms":{"variant":"trio","fen":null,"clock":null,"draw_rules":"house"},"players":[{"user":"SOrquyeeA7BR"},{"user":"UD0MOVvN87vT"},{"computer":{"level":1}}],"unrated":"computer"}]');
INSERT INTO public.entries VALUES ('q3o520tzV2lD', 2, 1798284533360, 'Wcb5oSuv1OHH', '[{"type":"moved","path":["a3","a4"]}]');
INSERT INTO public.entries VALUES ('q3o520tzV2lD', 3, 1798284533366, 'RxtAnBOuzAoZ', '[{"type":"withdrawn","seat":0,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('q3o520tzV2lD', 4, 1798284533374, 'b27bu8L40sON', '[{"type":"withdrawn","seat":1,"reason":"resignation"},{"type":"ended","winner":2,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('4U8mZjM8xhds', 1, 1798284534366, NULL, '[{"type":"created","terms":{"variant":"russian","fen":null,"clock":null,"draw_rules":"house"},"players":[{"user":"3tA8UmXS0VTL"},{"user":"8dNAo2nyqcJZ"}],"unrated":"guest"}]');
INSERT INTO public.entries VALUES ('4U8mZjM8xhds', 2, 1798284534382, '3h8y1KB9pO8d', '[{"type":"moved","path":["a3","b4"]}]');
INSERT INTO public.entries VALUES ('4U8mZjM8xhds', 3, 1798284534393, 'MLVDJBtcMxgm', '[{"type":"moved","path":["h6","g5"]}]');
INSERT INTO public.entries VALUES ('4U8mZjM8xhds', 4, 1798284534403, 'pLpS5RxqrKqL', '[{"type":"moved","path":["b4","a5"]}]');
INSERT INTO public.entries VALUES ('4U8mZjM8xhds', 5, 1798284534422, 'cxcKdR9Hj0ut', '[{"type":"draw_offered","seat":1}]');
INSERT INTO public.entries VALUES ('QeTX2GLxYwR4', 1, 1798284534509, NULL, '[{"type":"created","terms":{"variant":"russian","fen":null,"clock":{"initial_s":10800,"increment_s":5},"draw_rules":"house"},"players":[{"user":"lXg6IdkoZ0Qb"},{"user":"HdM4SlLur649"}],"unrated":"guest"}]');
INSERT INTO public.entries VALUES ('QeTX2GLxYwR4', 2, 1798284534525, 'onUVDKRN4K5M', '[{"type":"moved","path":["a3","b4"],"clock":{"left_ms":10800000,"lag_budget_ms":3000}}]');
INSERT INTO public.entries VALUES ('QeTX2GLxYwR4', 3, 1798284534535, '9gpFsBhdWyIM', '[{"type":"moved","path":["h6","g5"],"clock":{"left_ms":10800000,"lag_budget_ms":3000}}]');
INSERT INTO public.entries VALUES ('QeTX2GLxYwR4', 4, 1798284534543, '8EO8q1g1I5eb', '[{"type":"moved","path":["b4","a5"],"clock":{"left_ms":10804994,"lag_budget_ms":4000}}]');
INSERT INTO public.entries VALUES ('QeTX2GLxYwR4', 5, 1798284534553, 'lzwZlr4PMtt5', '[{"type":"draw_offered","seat":1}]');


--
-- Data for Name: feed_cursor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed_cursor VALUES (1, 7);


--
-- Data for Name: live_games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.live_games VALUES ('4U8mZjM8xhds', 'russian', true, 1798284534366, 1, 1798370934366);
INSERT INTO public.live_games VALUES ('QeTX2GLxYwR4', 'russian', true, 1798284534509, 1, 1798284834509);


--
-- Data for Name: outages; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: past_games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.past_games VALUES ('b8C54QwTB6W1', 'UD0MOVvN87vT', 'russian', 1798284532335, 'loss', false, '{"side":"black","seats":[["white",{"user":"SOrquyeeA7BR"}],["black",{"user":"UD0MOVvN87vT"}]],"winner":"white","reason":"resignation","plies":3,"rated":true}');
INSERT INTO public.past_games VALUES ('b8C54QwTB6W1', 'SOrquyeeA7BR', 'russian', 1798284532335, 'win', true, '{"side":"white","seats":[["white",{"user":"SOrquyeeA7BR"}],["black",{"user":"UD0MOVvN87vT"}]],"winner":"white","reason":"resignation","plies":3,"rated":true}');
INSERT INTO public.past_games VALUES ('82ChQCXOiydN', 'SOrquyeeA7BR', 'russian', 1798284532878, 'draw', false, '{"side":"white","seats":[["white",{"user":"SOrquyeeA7BR"}],["black",{"user":"UD0MOVvN87vT"}]],"winner":null,"reason":"agreement","plies":3,"rated":true}');
INSERT INTO public.past_games VALUES ('82ChQCXOiydN', 'UD0MOVvN87vT', 'russian', 1798284532878, 'draw', false, '{"side":"black","seats":[["white",{"user":"SOrquyeeA7BR"}],["black",{"user":"UD0MOVvN87vT"}]],"winner":null,"reason":"agreement","plies":3,"rated":true}');
INSERT INTO public.past_games VALUES ('innzBnzKGGdX', 'SOrquyeeA7BR', 'international', 1798284533046, 'loss', false, '{"side":"white","seats":[["white",{"user":"SOrquyeeA7BR"}],["black",{"computer":{"level":2}}]],"winner":"black","reason":"resignation","plies":4,"rated":false}');
INSERT INTO public.past_games VALUES ('hKsA6U5K5ohi', 'SOrquyeeA7BR', 'altai', 1798284533209, 'loss', false, '{"side":"white","seats":[["white",{"user":"SOrquyeeA7BR"}],["black",{"computer":{"level":2}}]],"winner":"black","reason":"resignation","plies":4,"rated":false}');
INSERT INTO public.past_games VALUES ('8x0gbVgMBtFZ', 'SOrquyeeA7BR', 'small', 1798284533312, 'loss', false, '{"side":"white","seats":[["white",{"user":"SOrquyeeA7BR"}],["black",{"computer":{"level":2}}]],"winner":"black","reason":"resignation","plies":4,"rated":false}');


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.players VALUES ('4U8mZjM8xhds', '3tA8UmXS0VTL');
INSERT INTO public.players VALUES ('4U8mZjM8xhds', '8dNAo2nyqcJZ');
INSERT INTO public.players VALUES ('QeTX2GLxYwR4', 'HdM4SlLur649');
INSERT INTO public.players VALUES ('QeTX2GLxYwR4', 'lXg6IdkoZ0Qb');


--
-- Data for Name: pulses; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pulses VALUES ('TriDGs7u9lQY', 'gateway', 1798284534743);
INSERT INTO public.pulses VALUES ('blfwxaelpKgM', 'game', 1798284534811);


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES ('m000_outbox', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m000_outbox_traces', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m000_feed_cursor', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m001_games', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m002_batches', 1798284531);


--
-- Name: entries entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (game_id, seq);


--
-- Name: feed_cursor feed_cursor_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed_cursor
    ADD CONSTRAINT feed_cursor_pkey PRIMARY KEY (id);


--
-- Name: live_games live_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.live_games
    ADD CONSTRAINT live_games_pkey PRIMARY KEY (id);


--
-- Name: outages outages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (id);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


--
-- Name: past_games past_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.past_games
    ADD CONSTRAINT past_games_pkey PRIMARY KEY (game_id, user_id);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (game_id, user_id);


--
-- Name: pulses pulses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pulses
    ADD CONSTRAINT pulses_pkey PRIMARY KEY (node);


--
-- Name: seaql_migrations seaql_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seaql_migrations
    ADD CONSTRAINT seaql_migrations_pkey PRIMARY KEY (version);


--
-- Name: live_games_by_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_games_by_due_at ON public.live_games USING btree (due_at);


--
-- Name: live_games_by_listed_created_at_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_games_by_listed_created_at_id ON public.live_games USING btree (listed, created_at, id);


--
-- Name: outages_by_ended_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outages_by_ended_at ON public.outages USING btree (ended_at);


--
-- Name: outbox_by_queued_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_queued_at ON public.outbox USING btree (queued_at);


--
-- Name: past_games_by_user_id_ended_at_game_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX past_games_by_user_id_ended_at_game_id ON public.past_games USING btree (user_id, ended_at, game_id);


--
-- Name: players_by_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX players_by_user_id ON public.players USING btree (user_id);


--
-- Name: players players_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.live_games(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

\unrestrict MSIC7vTS3dmzUnfzRz43FenqfPPlhRLMZG8pI0Ti6RsHhhNWbg4IxGDiqebYZOA

INSERT INTO public.outbox VALUES ('pending00000', 1, '{"game_id":"pending00000","variant":"pool","user_ids":["winner000000","loser0000000"],"winner_id":"winner000000"}', NULL);
INSERT INTO public.outages VALUES ('outage000000', 1000, 61000);
