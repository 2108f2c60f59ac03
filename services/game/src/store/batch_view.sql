CREATE VIEW batches (entries, live, players, ended, past, letters) AS
SELECT NULL, NULL, NULL, NULL, NULL, NULL WHERE FALSE;
