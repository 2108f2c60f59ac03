--
-- PostgreSQL database dump
--

\restrict ryC0zSK9nareuyo7vBtZbm9ZCCf0HhJ0VDHsJiEXhlJfVNfkVcVYwaxjKcZrKEV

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
-- Name: actions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.actions (
    id text NOT NULL,
    moderator_id text NOT NULL,
    kind text NOT NULL,
    user_id text NOT NULL,
    message_id text,
    report_id text,
    minutes bigint,
    note text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: conversations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.conversations (
    user_id text NOT NULL,
    other_id text NOT NULL,
    updated_at bigint NOT NULL,
    cleared_at bigint NOT NULL
);


--
-- Name: feed_cursor; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feed_cursor (
    id bigint NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id text NOT NULL,
    room text NOT NULL,
    user_id text NOT NULL,
    recipient_id text,
    text text NOT NULL,
    phrase_id text,
    unread boolean NOT NULL,
    created_at bigint NOT NULL,
    reply_user_id text,
    reply_text text,
    replied_at bigint
);


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    id text NOT NULL,
    reporter_id text NOT NULL,
    user_id text NOT NULL,
    message_id text,
    message_text text,
    reason text NOT NULL,
    open boolean NOT NULL,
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
-- Data for Name: actions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.actions VALUES ('MPo17TyzoqFx', 'SOrquyeeA7BR', 'ban', 'trnQ5XImuEMc', NULL, NULL, NULL, '', 1798284533949);


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations VALUES ('SOrquyeeA7BR', 'UD0MOVvN87vT', 1798284533845, 0);
INSERT INTO public.conversations VALUES ('UD0MOVvN87vT', 'SOrquyeeA7BR', 1798284533845, 0);
INSERT INTO public.conversations VALUES ('SOrquyeeA7BR', 'trnQ5XImuEMc', 1798284533898, 0);
INSERT INTO public.conversations VALUES ('trnQ5XImuEMc', 'SOrquyeeA7BR', 1798284533898, 0);


--
-- Data for Name: feed_cursor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed_cursor VALUES (1, 7);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES ('jWnsXimlYGYP', 'players:b8C54QwTB6W1', 'UD0MOVvN87vT', NULL, 'Well played', NULL, false, 1798284532391, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('ZFS2AXw4e2N4', 'SOrquyeeA7BR:UD0MOVvN87vT', 'UD0MOVvN87vT', 'SOrquyeeA7BR', 'Ещё партию?', NULL, true, 1798284533816, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('0gCoth8j0Gfl', 'SOrquyeeA7BR:UD0MOVvN87vT', 'SOrquyeeA7BR', 'UD0MOVvN87vT', 'Yes; it''s <b>on</b>', NULL, true, 1798284533845, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('sQS6411l3yFc', 'guest_book', 'UD0MOVvN87vT', NULL, 'A fine site', NULL, false, 1798284533858, 'SOrquyeeA7BR', 'Thanks', 1798284533873);
INSERT INTO public.messages VALUES ('h72l2DvOBXA5', 'SOrquyeeA7BR:trnQ5XImuEMc', 'trnQ5XImuEMc', 'SOrquyeeA7BR', 'Rude words', NULL, true, 1798284533898, NULL, NULL, NULL);


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reports VALUES ('Onw2deZtWHvU', 'SOrquyeeA7BR', 'trnQ5XImuEMc', 'h72l2DvOBXA5', 'Rude words', '', true, 1798284533914);


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES ('m000_feed_cursor', 1798284531);
INSERT INTO public.seaql_migrations VALUES ('m001_messages', 1798284531);


--
-- Name: actions actions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);


--
-- Name: conversations conversations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (user_id, other_id);


--
-- Name: feed_cursor feed_cursor_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed_cursor
    ADD CONSTRAINT feed_cursor_pkey PRIMARY KEY (id);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


--
-- Name: reports reports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);


--
-- Name: seaql_migrations seaql_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seaql_migrations
    ADD CONSTRAINT seaql_migrations_pkey PRIMARY KEY (version);


--
-- Name: actions_by_created_at_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actions_by_created_at_id ON public.actions USING btree (created_at, id);


--
-- Name: conversations_by_other_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_by_other_id ON public.conversations USING btree (other_id);


--
-- Name: messages_by_recipient_id_unread; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_recipient_id_unread ON public.messages USING btree (recipient_id, unread);


--
-- Name: messages_by_room_created_at_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_room_created_at_id ON public.messages USING btree (room, created_at, id);


--
-- Name: messages_by_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_user_id ON public.messages USING btree (user_id);


--
-- Name: reports_by_open_created_at_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_open_created_at_id ON public.reports USING btree (open, created_at, id);


--
-- Name: reports_by_reporter_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_reporter_id ON public.reports USING btree (reporter_id);


--
-- Name: reports_by_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_user_id ON public.reports USING btree (user_id);


--
-- PostgreSQL database dump complete
--

\unrestrict ryC0zSK9nareuyo7vBtZbm9ZCCf0HhJ0VDHsJiEXhlJfVNfkVcVYwaxjKcZrKEV

