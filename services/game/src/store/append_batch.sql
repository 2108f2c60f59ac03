DROP TRIGGER IF EXISTS append_batch;

CREATE TRIGGER append_batch INSTEAD OF INSERT ON batches BEGIN
    INSERT INTO entries (game_id, seq, at, request_id, events)
    SELECT value ->> 'game_id', value ->> 'seq', value ->> 'at', value ->> 'request_id',
        value ->> 'events'
    FROM json_each(NEW.entries);

    INSERT INTO live_games (id, variant, listed, created_at, seq, due_at)
    SELECT value ->> 'id', value ->> 'variant', value ->> 'listed', value ->> 'created_at',
        value ->> 'seq', value ->> 'due_at'
    FROM json_each(NEW.live) WHERE TRUE
    ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, due_at = excluded.due_at;

    INSERT INTO players (game_id, user_id)
    SELECT value ->> 'game_id', value ->> 'user_id' FROM json_each(NEW.players);

    DELETE FROM live_games WHERE id IN (SELECT value FROM json_each(NEW.ended));

    INSERT INTO past_games (game_id, user_id, variant, ended_at, result, favourite, summary)
    SELECT value ->> 'game_id', value ->> 'user_id', value ->> 'variant', value ->> 'ended_at',
        value ->> 'result', value ->> 'favourite', value ->> 'summary'
    FROM json_each(NEW.past);

    INSERT INTO outbox (consumer, id, queued_at, body, traceparent)
    SELECT value ->> 'consumer', value ->> 'id', value ->> 'queued_at', value ->> 'body', value ->> 'traceparent'
    FROM json_each(NEW.letters);
END;
