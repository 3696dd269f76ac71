-- Who may delete a campaign. Those begun before this have no known founder.
ALTER TABLE campaign_members ADD COLUMN founder INTEGER NOT NULL DEFAULT 0;
