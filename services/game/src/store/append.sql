-- Each parameter is a JSON array: the entries, the games that have effects and no entry, and then
-- the fields of `Effects` in their order. It returns the games whose append was taken.
WITH stored AS (
    INSERT INTO entries SELECT game_id, seq, at, request_id, events FROM json_to_recordset($1::json)
    AS sent (game_id text, seq bigint, at bigint, request_id text, events text, previous_at bigint, epoch bigint)
    WHERE (seq = 1 OR previous_at = (SELECT at FROM entries WHERE game_id = sent.game_id AND seq = sent.seq - 1))
    AND NOT EXISTS (SELECT FROM shards WHERE shard = left(sent.game_id, 1) AND epoch > sent.epoch)
    ON CONFLICT DO NOTHING RETURNING game_id COLLATE "default" AS game_id
), noted AS (
    INSERT INTO changed_logs SELECT game_id FROM stored
    WHERE left(game_id, 1) IN (SELECT shard FROM shards WHERE is_leaving)
), taken AS (
    SELECT game_id FROM stored UNION ALL SELECT json_array_elements_text($2::json)
), live AS (
    INSERT INTO live_games SELECT * FROM json_populate_recordset(NULL::live_games, $3::json) AS sent
    WHERE id IN (SELECT game_id FROM taken)
    AND (seq = 1 OR (SELECT TRUE FROM live_games WHERE id = sent.id))
    ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, due_at = excluded.due_at
    WHERE live_games.seq <= excluded.seq
), seated AS (
    INSERT INTO players SELECT * FROM json_populate_recordset(NULL::players, $4::json)
    WHERE game_id IN (SELECT game_id FROM taken) ON CONFLICT DO NOTHING
), ended AS (
    DELETE FROM live_games WHERE id = ANY (ARRAY(SELECT json_array_elements_text($5::json)))
    AND id IN (SELECT game_id FROM taken) RETURNING id
), past AS (
    INSERT INTO past_games SELECT * FROM json_populate_recordset(NULL::past_games, $6::json)
    WHERE game_id IN (SELECT id FROM ended) ON CONFLICT DO NOTHING
), facts AS (
    INSERT INTO outbox SELECT * FROM json_populate_recordset(NULL::outbox, $7::json)
    WHERE id IN (SELECT id FROM ended) ON CONFLICT DO NOTHING
), reminded AS (
    UPDATE live_games AS game SET seq = greatest(game.seq, sent.seq), due_at = least(game.due_at, sent.due_at)
    FROM json_to_recordset($8::json) AS sent (id text, seq bigint, due_at bigint)
    WHERE game.id = sent.id AND game.id = ANY (ARRAY(SELECT json_array_elements($8::json) ->> 'id'))
)
SELECT game_id FROM taken
