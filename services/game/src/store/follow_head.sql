CREATE TRIGGER follow_head INSTEAD OF INSERT ON batches BEGIN
    SELECT RAISE(ABORT, 'an entry does not follow its head') FROM json_each(NEW.entries)
    WHERE value ->> 'seq' > 1 AND value ->> 'previous_at' IS NOT (
        SELECT at FROM entries WHERE game_id = value ->> 'game_id' AND seq = (value ->> 'seq') - 1
    );
END;
