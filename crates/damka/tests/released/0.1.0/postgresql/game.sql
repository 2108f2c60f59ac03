--
-- PostgreSQL database dump
--

\restrict xQh2IvuLgaUkQGgJtBfaKQE6NAEKZlYCx9lwNx16OafPMsQAUi0ZvtB1drF7xII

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

INSERT INTO public.entries VALUES ('LUUaXUKSAqCP', 1, 1798281793872, NULL, '[{"type":"created","terms":{"variant":"russian","fen":null,"clock":null,"draw_rules":"house"},"players":[{"user":"cOoppLXvYwRQ"},{"user":"WhsZKbc1tk9W"}],"unrated":null}]');
INSERT INTO public.entries VALUES ('LUUaXUKSAqCP', 2, 1798281793894, 'ckBdQQhpY8hB', '[{"type":"moved","path":["a3","b4"]}]');
INSERT INTO public.entries VALUES ('LUUaXUKSAqCP', 3, 1798281793908, 'OLW8HbpwehUE', '[{"type":"moved","path":["h6","g5"]}]');
INSERT INTO public.entries VALUES ('LUUaXUKSAqCP', 4, 1798281793917, 'oSLrrLAjYn3G', '[{"type":"moved","path":["b4","a5"]}]');
INSERT INTO public.entries VALUES ('LUUaXUKSAqCP', 5, 1798281793928, 'iWWEK0ocXsJp', '[{"type":"ended","winner":0,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('pVcDt7nLgDPQ', 1, 1798281794226, NULL, '[{"type":"created","terms":{"variant":"russian","fen":null,"clock":{"initial_s":600,"increment_s":2},"draw_rules":"house"},"players":[{"user":"cOoppLXvYwRQ"},{"user":"WhsZKbc1tk9W"}],"unrated":null}]');
INSERT INTO public.entries VALUES ('pVcDt7nLgDPQ', 2, 1798281794239, '7dMv7CyJ4tgZ', '[{"type":"moved","path":["a3","b4"],"clock":{"left_ms":600000,"lag_budget_ms":3000}}]');
INSERT INTO public.entries VALUES ('pVcDt7nLgDPQ', 3, 1798281794247, 'oEy8n91C5Nqk', '[{"type":"moved","path":["h6","g5"],"clock":{"left_ms":600000,"lag_budget_ms":3000}}]');
INSERT INTO public.entries VALUES ('pVcDt7nLgDPQ', 4, 1798281794256, 'z5ZJM1jn1omn', '[{"type":"moved","path":["b4","a5"],"clock":{"left_ms":601992,"lag_budget_ms":4000}}]');
INSERT INTO public.entries VALUES ('pVcDt7nLgDPQ', 5, 1798281794264, 'PyhXFfXP8kbf', '[{"type":"draw_offered","seat":1}]');
INSERT INTO public.entries VALUES ('pVcDt7nLgDPQ', 6, 1798281794275, 'G7MeUEOFVCbl', '[{"type":"draw_declined","seat":0}]');
INSERT INTO public.entries VALUES ('pVcDt7nLgDPQ', 7, 1798281794283, 'iwYK9qXLgLU1', '[{"type":"draw_offered","seat":0}]');
INSERT INTO public.entries VALUES ('pVcDt7nLgDPQ', 8, 1798281794294, 'kJB9qRDdeiLO', '[{"type":"ended","winner":null,"reason":"agreement"}]');
INSERT INTO public.entries VALUES ('Qowgc82OhkPI', 1, 1798281794310, NULL, '[{"type":"created","terms":{"variant":"international","fen":null,"clock":null,"draw_rules":"house"},"players":[{"user":"cOoppLXvYwRQ"},{"computer":{"level":1}}],"unrated":"computer"}]');
INSERT INTO public.entries VALUES ('Qowgc82OhkPI', 2, 1798281794329, 'rSRO2zcsdacv', '[{"type":"moved","path":["31","27"]}]');
INSERT INTO public.entries VALUES ('Qowgc82OhkPI', 3, 1798281794362, NULL, '[{"type":"moved","path":["19","24"]}]');
INSERT INTO public.entries VALUES ('Qowgc82OhkPI', 4, 1798281794390, 'wc7ycYBltRR6', '[{"type":"moved","path":["27","22"]}]');
INSERT INTO public.entries VALUES ('Qowgc82OhkPI', 5, 1798281794400, NULL, '[{"type":"moved","path":["17","28"]}]');
INSERT INTO public.entries VALUES ('Qowgc82OhkPI', 6, 1798281794411, 'jQJh7gBnGGf9', '[{"type":"undone","plies":2}]');
INSERT INTO public.entries VALUES ('Qowgc82OhkPI', 7, 1798281794423, 'vY972aUyuLWG', '[{"type":"redone","plies":2}]');
INSERT INTO public.entries VALUES ('Qowgc82OhkPI', 8, 1798281794435, 'W2UwVEv3OVT6', '[{"type":"level_changed","level":2}]');
INSERT INTO public.entries VALUES ('Qowgc82OhkPI', 9, 1798281794450, 'iWPTwsU5jeY6', '[{"type":"ended","winner":1,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('VJiStNi9ZmoQ', 1, 1798281794468, NULL, '[{"type":"created","terms":{"variant":"altai","fen":null,"clock":null,"draw_rules":"house"},"players":[{"user":"cOoppLXvYwRQ"},{"computer":{"level":1}}],"unrated":"computer"}]');
INSERT INTO public.entries VALUES ('VJiStNi9ZmoQ', 2, 1798281794478, 'p4wTdMJ5n8Ky', '[{"type":"moved","path":["39","32"]}]');
INSERT INTO public.entries VALUES ('VJiStNi9ZmoQ', 3, 1798281794523, NULL, '[{"type":"moved","path":["23","30"]}]');
INSERT INTO public.entries VALUES ('VJiStNi9ZmoQ', 4, 1798281794544, '7qY0FcAAa6wB', '[{"type":"moved","path":["32","25"]}]');
INSERT INTO public.entries VALUES ('VJiStNi9ZmoQ', 5, 1798281794557, NULL, '[{"type":"moved","path":["18","32"]}]');
INSERT INTO public.entries VALUES ('VJiStNi9ZmoQ', 6, 1798281794570, 'AAlQU5Nb0AGj', '[{"type":"undone","plies":2}]');
INSERT INTO public.entries VALUES ('VJiStNi9ZmoQ', 7, 1798281794585, '3N85E0rFkyLZ', '[{"type":"redone","plies":2}]');
INSERT INTO public.entries VALUES ('VJiStNi9ZmoQ', 8, 1798281794597, '0LB4Pz2Ifq0r', '[{"type":"level_changed","level":2}]');
INSERT INTO public.entries VALUES ('VJiStNi9ZmoQ', 9, 1798281794606, '7Q2F9VbZuLuD', '[{"type":"ended","winner":1,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('P5pDUYS3GnP8', 1, 1798281794618, NULL, '[{"type":"created","terms":{"variant":"small","fen":null,"clock":null,"draw_rules":"house","board":".b.b.b\no.o.o.\n.o.o.o\no.o.o.\n.o.o.o\nw.w.w."},"players":[{"user":"cOoppLXvYwRQ"},{"computer":{"level":1}}],"unrated":"computer"}]');
INSERT INTO public.entries VALUES ('P5pDUYS3GnP8', 2, 1798281794626, 'bf1IodGCx6IF', '[{"type":"moved","path":["a1","b2"]}]');
INSERT INTO public.entries VALUES ('P5pDUYS3GnP8', 3, 1798281794633, NULL, '[{"type":"moved","path":["d6","e5"]}]');
INSERT INTO public.entries VALUES ('P5pDUYS3GnP8', 4, 1798281794642, 'MroEHItpQ6pO', '[{"type":"moved","path":["c1","d2"]}]');
INSERT INTO public.entries VALUES ('P5pDUYS3GnP8', 5, 1798281794649, NULL, '[{"type":"moved","path":["b6","c5"]}]');
INSERT INTO public.entries VALUES ('P5pDUYS3GnP8', 6, 1798281794665, 'jK73uxMnW4tE', '[{"type":"undone","plies":2}]');
INSERT INTO public.entries VALUES ('P5pDUYS3GnP8', 7, 1798281794676, 'witPPrKJiGC9', '[{"type":"redone","plies":2}]');
INSERT INTO public.entries VALUES ('P5pDUYS3GnP8', 8, 1798281794685, 'hu8BnRHRjsZ2', '[{"type":"level_changed","level":2}]');
INSERT INTO public.entries VALUES ('P5pDUYS3GnP8', 9, 1798281794692, '7zi48XIP2mj3', '[{"type":"ended","winner":1,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('jK0H1NEcYsQK', 1, 1798281794726, NULL, '[{"type":"created","terms":{"variant":"trio","fen":null,"clock":null,"draw_rules":"house"},"players":[{"user":"cOoppLXvYwRQ"},{"user":"WhsZKbc1tk9W"},{"computer":{"level":1}}],"unrated":"computer"}]');
INSERT INTO public.entries VALUES ('jK0H1NEcYsQK', 2, 1798281794743, 'x7dm1G7Bc7HH', '[{"type":"moved","path":["a3","a4"]}]');
INSERT INTO public.entries VALUES ('jK0H1NEcYsQK', 3, 1798281794753, '1mwvxOmziKpg', '[{"type":"withdrawn","seat":0,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('jK0H1NEcYsQK', 4, 1798281794764, '16utoc5sORkd', '[{"type":"withdrawn","seat":1,"reason":"resignation"},{"type":"ended","winner":2,"reason":"resignation"}]');
INSERT INTO public.entries VALUES ('C7GIMVfs8zjN', 1, 1798281795653, NULL, '[{"type":"created","terms":{"variant":"russian","fen":null,"clock":null,"draw_rules":"house"},"players":[{"user":"yZVqgT4KfKZZ"},{"user":"TDbierHjTetf"}],"unrated":"guest"}]');
INSERT INTO public.entries VALUES ('C7GIMVfs8zjN', 2, 1798281795668, 'q6dCaXfJN9ia', '[{"type":"moved","path":["a3","b4"]}]');
INSERT INTO public.entries VALUES ('C7GIMVfs8zjN', 3, 1798281795679, 'MnMeJuR0CLb8', '[{"type":"moved","path":["h6","g5"]}]');
INSERT INTO public.entries VALUES ('C7GIMVfs8zjN', 4, 1798281795687, 'aeFV81CBwvVo', '[{"type":"moved","path":["b4","a5"]}]');
INSERT INTO public.entries VALUES ('C7GIMVfs8zjN', 5, 1798281795696, 'wejkDw2X5nll', '[{"type":"draw_offered","seat":1}]');
INSERT INTO public.entries VALUES ('KEng4k0beAJP', 1, 1798281795749, NULL, '[{"type":"created","terms":{"variant":"russian","fen":null,"clock":{"initial_s":10800,"increment_s":5},"draw_rules":"house"},"players":[{"user":"I14NxGdEM9fc"},{"user":"25xjHBQtWaVK"}],"unrated":"guest"}]');
INSERT INTO public.entries VALUES ('KEng4k0beAJP', 2, 1798281795770, 'OP77NWeFeFBN', '[{"type":"moved","path":["a3","b4"],"clock":{"left_ms":10800000,"lag_budget_ms":3000}}]');
INSERT INTO public.entries VALUES ('KEng4k0beAJP', 3, 1798281795780, 'Piv5aC4vErku', '[{"type":"moved","path":["h6","g5"],"clock":{"left_ms":10800000,"lag_budget_ms":3000}}]');
INSERT INTO public.entries VALUES ('KEng4k0beAJP', 4, 1798281795789, '2v534tTns51a', '[{"type":"moved","path":["b4","a5"],"clock":{"left_ms":10804992,"lag_budget_ms":4000}}]');
INSERT INTO public.entries VALUES ('KEng4k0beAJP', 5, 1798281795796, '8L7vCGcobBgb', '[{"type":"draw_offered","seat":1}]');


--
-- Data for Name: feed_cursor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed_cursor VALUES (1, 7);


--
-- Data for Name: live_games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.live_games VALUES ('C7GIMVfs8zjN', 'russian', true, 1798281795653, 1, 1798368195653);
INSERT INTO public.live_games VALUES ('KEng4k0beAJP', 'russian', true, 1798281795749, 1, 1798282095749);


--
-- Data for Name: outages; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: past_games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.past_games VALUES ('LUUaXUKSAqCP', 'WhsZKbc1tk9W', 'russian', 1798281793928, 'loss', false, '{"side":"black","seats":[["white",{"user":"cOoppLXvYwRQ"}],["black",{"user":"WhsZKbc1tk9W"}]],"winner":"white","reason":"resignation","plies":3,"rated":true}');
INSERT INTO public.past_games VALUES ('LUUaXUKSAqCP', 'cOoppLXvYwRQ', 'russian', 1798281793928, 'win', true, '{"side":"white","seats":[["white",{"user":"cOoppLXvYwRQ"}],["black",{"user":"WhsZKbc1tk9W"}]],"winner":"white","reason":"resignation","plies":3,"rated":true}');
INSERT INTO public.past_games VALUES ('pVcDt7nLgDPQ', 'WhsZKbc1tk9W', 'russian', 1798281794294, 'draw', false, '{"side":"black","seats":[["white",{"user":"cOoppLXvYwRQ"}],["black",{"user":"WhsZKbc1tk9W"}]],"winner":null,"reason":"agreement","plies":3,"rated":true}');
INSERT INTO public.past_games VALUES ('pVcDt7nLgDPQ', 'cOoppLXvYwRQ', 'russian', 1798281794294, 'draw', false, '{"side":"white","seats":[["white",{"user":"cOoppLXvYwRQ"}],["black",{"user":"WhsZKbc1tk9W"}]],"winner":null,"reason":"agreement","plies":3,"rated":true}');
INSERT INTO public.past_games VALUES ('Qowgc82OhkPI', 'cOoppLXvYwRQ', 'international', 1798281794450, 'loss', false, '{"side":"white","seats":[["white",{"user":"cOoppLXvYwRQ"}],["black",{"computer":{"level":2}}]],"winner":"black","reason":"resignation","plies":4,"rated":false}');
INSERT INTO public.past_games VALUES ('VJiStNi9ZmoQ', 'cOoppLXvYwRQ', 'altai', 1798281794606, 'loss', false, '{"side":"white","seats":[["white",{"user":"cOoppLXvYwRQ"}],["black",{"computer":{"level":2}}]],"winner":"black","reason":"resignation","plies":4,"rated":false}');
INSERT INTO public.past_games VALUES ('P5pDUYS3GnP8', 'cOoppLXvYwRQ', 'small', 1798281794692, 'loss', false, '{"side":"white","seats":[["white",{"user":"cOoppLXvYwRQ"}],["black",{"computer":{"level":2}}]],"winner":"black","reason":"resignation","plies":4,"rated":false}');


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.players VALUES ('C7GIMVfs8zjN', 'TDbierHjTetf');
INSERT INTO public.players VALUES ('C7GIMVfs8zjN', 'yZVqgT4KfKZZ');
INSERT INTO public.players VALUES ('KEng4k0beAJP', '25xjHBQtWaVK');
INSERT INTO public.players VALUES ('KEng4k0beAJP', 'I14NxGdEM9fc');


--
-- Data for Name: pulses; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pulses VALUES ('yKejmIWetEG4', 'gateway', 1798281795808);
INSERT INTO public.pulses VALUES ('vDO45zeZiZfT', 'game', 1798281796015);


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES ('m000_outbox', 1798281792);
INSERT INTO public.seaql_migrations VALUES ('m000_outbox_traces', 1798281792);
INSERT INTO public.seaql_migrations VALUES ('m000_feed_cursor', 1798281792);
INSERT INTO public.seaql_migrations VALUES ('m001_games', 1798281793);
INSERT INTO public.seaql_migrations VALUES ('m002_batches', 1798281793);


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

\unrestrict xQh2IvuLgaUkQGgJtBfaKQE6NAEKZlYCx9lwNx16OafPMsQAUi0ZvtB1drF7xII

