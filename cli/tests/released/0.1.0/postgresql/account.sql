--
-- PostgreSQL database dump
--

\restrict agF0fvpZeGhQOA66yG3OkSiaucijJwb7xJWgrSCKwKUARlqicBRq9scJubqdbXH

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
-- Name: blacklists; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blacklists (
    owner_id text NOT NULL,
    listed_id text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: feed; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feed (
    seq bigint NOT NULL,
    user_id text NOT NULL,
    erased boolean NOT NULL,
    revoked_id text,
    at bigint NOT NULL
);


--
-- Name: feed_head; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feed_head (
    id bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: guesses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.guesses (
    id text NOT NULL,
    target text NOT NULL,
    address text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: photos; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.photos (
    id text NOT NULL,
    user_id text NOT NULL,
    jpeg bytea NOT NULL
);


--
-- Name: seaql_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seaql_migrations (
    version character varying NOT NULL,
    applied_at bigint NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    id text NOT NULL,
    user_id text NOT NULL,
    personal boolean NOT NULL,
    label text NOT NULL,
    refresh_hash text NOT NULL,
    created_at bigint NOT NULL,
    refreshed_at bigint NOT NULL
);


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    look text,
    folded_look text,
    password_hash text,
    recovery_hash text,
    settings text NOT NULL,
    profile text NOT NULL,
    photo_id text,
    moderator boolean NOT NULL,
    muted_until bigint NOT NULL,
    banned_until bigint NOT NULL,
    child_lock text,
    child_pin_hash text,
    created_at bigint NOT NULL
);


--
-- Data for Name: blacklists; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.blacklists VALUES ('SOrquyeeA7BR', 'trnQ5XImuEMc', 1798284533997);


--
-- Data for Name: feed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed VALUES (1, 'SOrquyeeA7BR', false, NULL, 1798284532213);
INSERT INTO public.feed VALUES (2, 'F9u31SGkpWNX', false, NULL, 1798284533656);
INSERT INTO public.feed VALUES (3, 'trnQ5XImuEMc', false, NULL, 1798284533958);
INSERT INTO public.feed VALUES (4, 'trnQ5XImuEMc', false, 'ZpL4ZyNmnJ75', 1798284533958);
INSERT INTO public.feed VALUES (5, 'SOrquyeeA7BR', false, NULL, 1798284533999);
INSERT INTO public.feed VALUES (6, 'F14YrsezU2Eq', false, 'FHnS2iOHEulO', 1798284534095);
INSERT INTO public.feed VALUES (7, 'F14YrsezU2Eq', true, NULL, 1798284534097);


--
-- Data for Name: feed_head; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed_head VALUES (1, 7);


--
-- Data for Name: guesses; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: photos; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.photos VALUES ('odPWHKOMOAF4', 'SOrquyeeA7BR', '\xffd8ffe000104a46494600010200000100010000ffc00011080100010003011100021101031101ffdb0043000503040404030504040405050506070c08070707070f0b0b090c110f1212110f111113161c1713141a1511111821181a1d1d1f1f1f13172224221e241c1e1f1effdb0043010505050706070e08080e1e1411141e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1effc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f2cafce8fecb0a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a00fffd9');


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES ('m001_accounts', 1798284531);


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sessions VALUES ('pXbsNirlSYD1', 'SOrquyeeA7BR', false, '', 'OZBOyskvVaBTpcWtaXHnZZdCBk4Meznhdou2UkMEPx', 1798284532031, 1798284532031);
INSERT INTO public.sessions VALUES ('VoftXh5im7BC', 'UD0MOVvN87vT', false, '', 'SpGddq9AuIHs2wU8F18lvLkNBQU4p0UFCsrACcU40y', 1798284532108, 1798284532108);
INSERT INTO public.sessions VALUES ('9IV8wgFso9Ex', 'SOrquyeeA7BR', true, 'a bot', 'xd0eQrAZ53n898XVLCkbOQiBxd2OcyZPr0m0Z2vLHU', 1798284533452, 1798284533452);
INSERT INTO public.sessions VALUES ('tr2b8XEMZzw6', 'F9u31SGkpWNX', false, '', 'GVIwGoDBwpfG19zRGAF9p9KPhz0B0cGqG4jgCt6HoF', 1798284533603, 1798284533603);
INSERT INTO public.sessions VALUES ('nj1ffcRDsb5I', '3tA8UmXS0VTL', false, '', 'hJZDlW3GtPJQwBWj17eC71F2W381IUUmCAyPKbbTl4', 1798284534280, 1798284534280);
INSERT INTO public.sessions VALUES ('LOer8zpQzk8x', '8dNAo2nyqcJZ', false, '', 'sDNKHzYdRSmqu0UQP8kVen43bB1KIcZWPCNffv9S8w', 1798284534292, 1798284534292);
INSERT INTO public.sessions VALUES ('xHEjYBUbqGJH', 'lXg6IdkoZ0Qb', false, '', 'U0AsAMQG9g1JyV6ksmHSY6r32kKopG2tY1mXJSLEYt', 1798284534434, 1798284534434);
INSERT INTO public.sessions VALUES ('8LAP45h10J7Z', 'HdM4SlLur649', false, '', 'hOssbOWQWJzBVrWrpPrx30O9OZ2dc6iNTs9324Ei2L', 1798284534449, 1798284534449);
INSERT INTO public.sessions VALUES ('mVLQQpns6Wmx', 'SOrquyeeA7BR', false, '', 'hxU3vj0fVx0HabJxDJXvCHNCjVFvO4nlve8e3RS6pd', 1798284534646, 1798284534646);


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES ('UD0MOVvN87vT', 'bob', 'bob', 'bob', 'bob', '$argon2id$v=19$m=19456,t=2,p=1$AuYsgN+paBIk3RMb9vhdNg$GD9cMBfWRJcINm8UUGIMHAAk5fEV9veuEeZCZup1Sbw', 'jPIML0hrDsArt3qwhSmeAIpYze0yzeb3U2X6u9fgjD', '{}', '{}', NULL, false, 0, 0, NULL, NULL, 1798284532108);
INSERT INTO public.users VALUES ('SOrquyeeA7BR', 'Аня', 'аня', 'aʜᴙ', 'aʜᴙ', '$argon2id$v=19$m=19456,t=2,p=1$jD+dFC9yxjua1Mk/je6+yw$hnjTM0xfv65W4yVjg48CJ5pS623gpHyEiTL6DkmWatk', 'jO8DQ9yHJmNSaaEKkR1ljyuMl6W9XJdT2Z8hmeJmJ7', '{"refuse_invitations":null,"side":null,"piece_set":"buttons","board_theme":null,"computer_level":7,"auto_move":null,"show_captured":null,"show_history":null,"sound":false,"language":null}', '{"about":"Two\nlines","country":"NL","city":"Zoë''s","full_name":null}', 'odPWHKOMOAF4', true, 0, 0, NULL, NULL, 1798284532031);
INSERT INTO public.users VALUES ('F9u31SGkpWNX', 'Guest-2NPA', 'guest-2npa', NULL, NULL, NULL, NULL, '{}', '{}', NULL, false, 0, 0, 'QmdWjA21Dp64', '$argon2id$v=19$m=19456,t=2,p=1$Kd8YxLGMuAMlNEeRJui8PQ$u/v4YUEr87xKp9T52DDL9CHObXOzWv6wkkw4NfSo0KE', 1798284533603);
INSERT INTO public.users VALUES ('trnQ5XImuEMc', 'pest', 'pest', 'pest', 'pest', '$argon2id$v=19$m=19456,t=2,p=1$9FWAFAKAW+m+Fy3u2aPA7A$KWGk3OkyAj1RUKlUgECfKhe+rymxd3mbhFVsdH+bQOY', 'XvDpQI74RcHYZF5AuZ5E9Tv4ND53ufyflXeTCtS7BT', '{}', '{}', NULL, false, 0, 253402300799000, NULL, NULL, 1798284533696);
INSERT INTO public.users VALUES ('3tA8UmXS0VTL', 'Guest-PLOJ', 'guest-ploj', NULL, NULL, NULL, NULL, '{}', '{}', NULL, false, 0, 0, NULL, NULL, 1798284534280);
INSERT INTO public.users VALUES ('8dNAo2nyqcJZ', 'Guest-KKCL', 'guest-kkcl', NULL, NULL, NULL, NULL, '{}', '{}', NULL, false, 0, 0, NULL, NULL, 1798284534292);
INSERT INTO public.users VALUES ('lXg6IdkoZ0Qb', 'Guest-BGNS', 'guest-bgns', NULL, NULL, NULL, NULL, '{}', '{}', NULL, false, 0, 0, NULL, NULL, 1798284534434);
INSERT INTO public.users VALUES ('HdM4SlLur649', 'Guest-RO5S', 'guest-ro5s', NULL, NULL, NULL, NULL, '{}', '{}', NULL, false, 0, 0, NULL, NULL, 1798284534449);


--
-- Name: blacklists blacklists_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blacklists
    ADD CONSTRAINT blacklists_pkey PRIMARY KEY (owner_id, listed_id);


--
-- Name: feed_head feed_head_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed_head
    ADD CONSTRAINT feed_head_pkey PRIMARY KEY (id);


--
-- Name: feed feed_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (seq);


--
-- Name: guesses guesses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.guesses
    ADD CONSTRAINT guesses_pkey PRIMARY KEY (id);


--
-- Name: photos photos_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.photos
    ADD CONSTRAINT photos_pkey PRIMARY KEY (id);


--
-- Name: photos photos_user_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.photos
    ADD CONSTRAINT photos_user_id_key UNIQUE (user_id);


--
-- Name: seaql_migrations seaql_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seaql_migrations
    ADD CONSTRAINT seaql_migrations_pkey PRIMARY KEY (version);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


--
-- Name: users users_folded_look_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_folded_look_key UNIQUE (folded_look);


--
-- Name: users users_look_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_look_key UNIQUE (look);


--
-- Name: users users_name_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_name_key_key UNIQUE (name_key);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: blacklists_by_listed_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX blacklists_by_listed_id ON public.blacklists USING btree (listed_id);


--
-- Name: feed_by_erased_seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX feed_by_erased_seq ON public.feed USING btree (erased, seq);


--
-- Name: feed_by_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX feed_by_user_id ON public.feed USING btree (user_id);


--
-- Name: guesses_by_address; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX guesses_by_address ON public.guesses USING btree (address);


--
-- Name: guesses_by_target; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX guesses_by_target ON public.guesses USING btree (target);


--
-- Name: sessions_by_refreshed_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_refreshed_at ON public.sessions USING btree (refreshed_at);


--
-- Name: sessions_by_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_user_id ON public.sessions USING btree (user_id);


--
-- Name: users_by_child_lock; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_child_lock ON public.users USING btree (child_lock);


--
-- PostgreSQL database dump complete
--

\unrestrict agF0fvpZeGhQOA66yG3OkSiaucijJwb7xJWgrSCKwKUARlqicBRq9scJubqdbXH

