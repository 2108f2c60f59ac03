--
-- PostgreSQL database dump
--

\restrict Xb85utY1AtEbBvefkVcBdsuxKdc98LKfr8bsBGs8akrTjVDQUpTtFOGlUg32fa7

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

INSERT INTO public.blacklists VALUES ('cOoppLXvYwRQ', 'WLLj2CV4SfoK', 1798281795382);


--
-- Data for Name: feed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed VALUES (1, 'cOoppLXvYwRQ', false, NULL, 1798281793828);
INSERT INTO public.feed VALUES (2, 'mKRIofH4CZO1', false, NULL, 1798281794989);
INSERT INTO public.feed VALUES (3, 'WLLj2CV4SfoK', false, NULL, 1798281795341);
INSERT INTO public.feed VALUES (4, 'WLLj2CV4SfoK', false, 'nUTv1HdMy2mf', 1798281795342);
INSERT INTO public.feed VALUES (5, 'cOoppLXvYwRQ', false, NULL, 1798281795386);
INSERT INTO public.feed VALUES (6, '19iRAYxCETwL', false, 'Yd8MwWP5Ee3L', 1798281795477);
INSERT INTO public.feed VALUES (7, '19iRAYxCETwL', true, NULL, 1798281795478);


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

INSERT INTO public.photos VALUES ('CaZAhioJ2T95', 'cOoppLXvYwRQ', '\xffd8ffe000104a46494600010200000100010000ffc00011080100010003011100021101031101ffdb0043000503040404030504040405050506070c08070707070f0b0b090c110f1212110f111113161c1713141a1511111821181a1d1d1f1f1f13172224221e241c1e1f1effdb0043010505050706070e08080e1e1411141e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1effc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00f2cafce8fecb0a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a002800a00fffd9');


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES ('m001_accounts', 1798281793);


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sessions VALUES ('PaHxU3Gem2ie', 'cOoppLXvYwRQ', false, '', 'oCAMPSrKZDkjgJjrudwQk21LBIHOHDJiJw0NoibkCK', 1798281793704, 1798281793704);
INSERT INTO public.sessions VALUES ('prJ31yUaWPKi', 'WhsZKbc1tk9W', false, '', 'GyK1dFrvbpynPGxxBRKHS9F40f1E8P5gDgKhxL1get', 1798281793754, 1798281793754);
INSERT INTO public.sessions VALUES ('P0LgYHsZ9KOW', 'cOoppLXvYwRQ', true, 'a bot', 'Xz04bQLEEJ7ZJn4VNB3OAFkmbvduwxVOTsZaNUlRuz', 1798281794829, 1798281794829);
INSERT INTO public.sessions VALUES ('gPtAnzhibmUH', 'mKRIofH4CZO1', false, '', 'JuymjDZwaWW7RgssGhl5oB7X9HQFlLIVhiCdXdQ7c5', 1798281794931, 1798281794931);
INSERT INTO public.sessions VALUES ('2E11qCcSSYSL', 'yZVqgT4KfKZZ', false, '', 'cdx6gLuieTNadu1TpJxrpLJBTEU1BpGqFICVVg8w72', 1798281795595, 1798281795595);
INSERT INTO public.sessions VALUES ('CoWshbod39MG', 'TDbierHjTetf', false, '', 'bwSMukk0PEjrzzV1okEpBjYQG9rx1Muupav4mNW1QN', 1798281795607, 1798281795607);
INSERT INTO public.sessions VALUES ('eXuCq9jh6dB6', 'I14NxGdEM9fc', false, '', 'NFtjLN0WbTDjh9iJb7LP0MWX5DskJPJS7e3LKYdk2b', 1798281795704, 1798281795704);
INSERT INTO public.sessions VALUES ('7PHhKEnBTOQe', '25xjHBQtWaVK', false, '', 'vkwCTzX4KyUnVU0ogT6vE74R6ZrAJbQtlZvvltMZpM', 1798281795711, 1798281795711);
INSERT INTO public.sessions VALUES ('uyuA9SfJbIG7', 'cOoppLXvYwRQ', false, '', 'Qao8MsvGkary54qr2Jj8wdjj2ZyiWPkLKvm17Q5OJM', 1798281795875, 1798281795875);


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES ('WhsZKbc1tk9W', 'bob', 'bob', 'bob', 'bob', '$argon2id$v=19$m=19456,t=2,p=1$jXFkYPtuMytxnUmud8B0Sg$wGAr0o1CBCst3oce0gWqg75tT3S3xxVZuYydz3jC/Jc', 'PjdrKt7Qs1a7QlhEaewqpJ9q91RXfXJt592POQs2Rr', '{}', '{}', NULL, false, 0, 0, NULL, NULL, 1798281793754);
INSERT INTO public.users VALUES ('cOoppLXvYwRQ', 'Аня', 'аня', 'aʜᴙ', 'aʜᴙ', '$argon2id$v=19$m=19456,t=2,p=1$lp/v49aulBtawr9Q96VDzg$p/G1vuvmNl5quEMj9DwYlfcQTdVIgpW4/B9rRQWAHxM', 'mCPcSnOLT1yi4sgHGrGYKyKN4Uup7C5QVuAOle07lD', '{"refuse_invitations":null,"side":null,"piece_set":"buttons","board_theme":null,"computer_level":7,"auto_move":null,"show_captured":null,"show_history":null,"sound":false,"language":null}', '{"about":"Two\nlines","country":"NL","city":"Zoë''s","full_name":null}', 'CaZAhioJ2T95', true, 0, 0, NULL, NULL, 1798281793704);
INSERT INTO public.users VALUES ('mKRIofH4CZO1', 'Guest-OUKJ', 'guest-oukj', NULL, NULL, NULL, NULL, '{}', '{}', NULL, false, 0, 0, 'GWh0R4iMnvjl', '$argon2id$v=19$m=19456,t=2,p=1$Q0RkKqUVQAfuzC1avi3wIQ$ATfTY4vCcrCHspgR7rOf00KgLxRKKnkCz56PcrR5GkY', 1798281794931);
INSERT INTO public.users VALUES ('WLLj2CV4SfoK', 'pest', 'pest', 'pest', 'pest', '$argon2id$v=19$m=19456,t=2,p=1$bf5f6yiKuCVNw6RpazWTxQ$pf/y+TTEFaJHY+wOW/ajykuyftI96WKMrNRfB38j7tc', 'bVwBeH13apJ2IrrgFvm7rCvigS8lKbyQrnOXpOrmDX', '{}', '{}', NULL, false, 0, 253402300799000, NULL, NULL, 1798281795039);
INSERT INTO public.users VALUES ('yZVqgT4KfKZZ', 'Guest-QIMA', 'guest-qima', NULL, NULL, NULL, NULL, '{}', '{}', NULL, false, 0, 0, NULL, NULL, 1798281795595);
INSERT INTO public.users VALUES ('TDbierHjTetf', 'Guest-L9HY', 'guest-l9hy', NULL, NULL, NULL, NULL, '{}', '{}', NULL, false, 0, 0, NULL, NULL, 1798281795607);
INSERT INTO public.users VALUES ('I14NxGdEM9fc', 'Guest-B4ML', 'guest-b4ml', NULL, NULL, NULL, NULL, '{}', '{}', NULL, false, 0, 0, NULL, NULL, 1798281795704);
INSERT INTO public.users VALUES ('25xjHBQtWaVK', 'Guest-PNJC', 'guest-pnjc', NULL, NULL, NULL, NULL, '{}', '{}', NULL, false, 0, 0, NULL, NULL, 1798281795711);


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

\unrestrict Xb85utY1AtEbBvefkVcBdsuxKdc98LKfr8bsBGs8akrTjVDQUpTtFOGlUg32fa7

