-- A tally's mode becomes a code in place of the words shown: "Classic, solo" becomes "classic/solo".
-- Every preset of format 3 has its name in lower case as its key.
UPDATE tallies SET mode = lower(replace(replace(mode, ', solo', '/solo'), ', with computers', '/computers'));
