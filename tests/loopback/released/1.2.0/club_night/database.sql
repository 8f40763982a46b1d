BEGIN TRANSACTION;
CREATE TABLE aborts (
	game_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_aborts PRIMARY KEY (game_id), 
	CONSTRAINT fk_aborts_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0013');
CREATE TABLE application (
	id BIGINT NOT NULL, 
	CONSTRAINT pk_application PRIMARY KEY (id)
);
INSERT INTO "application" VALUES(1100000000000000000);
CREATE TABLE attempts (
	user_id BIGINT NOT NULL, 
	puzzle INTEGER NOT NULL, 
	day INTEGER NOT NULL, 
	slipped BOOLEAN NOT NULL, 
	shown BOOLEAN NOT NULL, 
	solved BOOLEAN NOT NULL, at DOUBLE, rating INTEGER, 
	CONSTRAINT pk_attempts PRIMARY KEY (user_id, puzzle, day)
);
CREATE TABLE bans (
	server_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_bans PRIMARY KEY (server_id, user_id)
);
CREATE TABLE challenges (
	game_id BIGINT NOT NULL, 
	from_id BIGINT, 
	to_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, parent_id BIGINT, threads BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (game_id), 
	CONSTRAINT fk_challenges_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "challenges" VALUES(1589456931888901087,22,23,1.79902646324466705327e+09,NULL,1);
CREATE TABLE computer_games (
	game_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	computer TEXT NOT NULL, 
	result TEXT NOT NULL, 
	CONSTRAINT pk_computer_games PRIMARY KEY (game_id), 
	CONSTRAINT fk_computer_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE computer_results (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	computer TEXT NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_computer_results PRIMARY KEY (server_id, game, user_id, computer)
);
CREATE TABLE entrants (
	tournament_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES(1589456932094875512,0,25);
INSERT INTO "entrants" VALUES(1589456932094875512,1,26);
INSERT INTO "entrants" VALUES(1589456932094875512,2,27);
CREATE TABLE final_standings (
	server_id BIGINT NOT NULL, 
	season INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	place INTEGER DEFAULT '0' NOT NULL, 
	points INTEGER DEFAULT '0' NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_final_standings PRIMARY KEY (server_id, season, game, user_id)
);
CREATE TABLE former_entrants (
	tournament_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_former_entrants PRIMARY KEY (tournament_id, user_id), 
	CONSTRAINT fk_former_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
CREATE TABLE games (
	id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	server_id BIGINT, 
	channel_id BIGINT NOT NULL, 
	parent_id BIGINT, 
	version INTEGER NOT NULL, 
	session TEXT NOT NULL, 
	started BOOLEAN NOT NULL, 
	ended_at DOUBLE, 
	rated BOOLEAN DEFAULT 0 NOT NULL, 
	timer_at DOUBLE, 
	boards TEXT, 
	revision INTEGER NOT NULL, 
	deliver_at DOUBLE, venue TEXT DEFAULT 'channel' NOT NULL, live BOOLEAN DEFAULT 0 NOT NULL, leased_to TEXT, leased_until DOUBLE, clocked BOOLEAN DEFAULT 0 NOT NULL, voided BOOLEAN DEFAULT 0 NOT NULL, shown_at DOUBLE, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES(1589456926483004835,'geister',1,11,NULL,9,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":false},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":300.0,"increment":2.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026464.463046,"spent":-0.7904749069213868,"turns_taken":1},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026463.187521,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"clock":0,"rated":0,"first":0},"terms":3,"joined_at":1799026462.291553,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","a2":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"bad","e6":"good","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2a2"],"last_capture":null,"outcome":null},"active_at":1799026464.463046,"idle_credit":0.0,"turn_began":1799026464.463046,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79902676446304607394e+09,'{"format":2,"states":{"channel":{"message":1589456928797360128,"shown":"31893583b55944937423b10b","post_key":"playing 0","posts":2},"dm 0":{"message":1589456929166458880,"shown":"d113ac182d914672ba1d83d4","post_key":"turn 0 1799026462","posts":1},"ephemeral 0":{"message":1589456931494297600,"shown":"48676a9bb6fa94fe88813f49","token":{"secret":"o4l0aCIhlTGUTU7Gza6G3EEBlfDoEKKrpW9EssdyQmJ9U6I82WOi5wNN2eU57nFbfXYMLOYH16jy19RBVFHxpbyLi_6FueaO-TsWgnmPWKvrNT9oxqyuddlJZJjgV2QiqwOnUIIo3Tonnvp21JHgAC8vvtbOj01zwmr9UQxJ3CCOhN4dAKqR4cF2N2gyy4rLWEK7iqJ7","message":1589456931494297600,"until":1799027303.102}},"dm 1":{"message":1589456929187430400,"shown":"02a44e45ddccc6c28d163e6a","post_key":"turn 0 1799026462","posts":1},"ephemeral 1":{"message":1589456931712401408,"shown":"29ffca28414c7a610d8a9388","token":{"secret":"felNm8z8X9Pxt21TswgfpYSgwc1iVDb2mQJNiXEyjkXg4jrUriQFCZrmPsv_4FSuU7KTLAmt9ZH63CsL0zeD56YTaoklpPuQOsvkS4jFA2NLIkNEpjtt6a8B1FNOxfi1SVAVvKeg-L2K2Ar2yZdsX2ZVU0GfCiDstEy-lH3uTiNfUIlnXuhxkQFuZkREFlE1-x4KdXQo","message":1589456931712401408,"until":1799027303.151}}}}',18,1.79902646446304607386e+09,'channel',1,'[0] of 1#b675ce2d',1.79902649446304607394e+09,1,0,NULL);
INSERT INTO "games" VALUES(1589456931888901087,'geister',1,-1589456931888901087,10,1,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026463.254101,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":true,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1799026463.254101,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',0,NULL,0,1.79928566325410103799e+09,'{"format":2,"states":{"anchor":{"message":1589456932052140032,"shown":"c30e1d20c846746583818f23","post_key":"mention","posts":1}}}',3,NULL,'thread',0,NULL,NULL,0,0,1.7990264632891008854e+09);
INSERT INTO "games" VALUES(1589456933964887267,'geister',1,1589456934413533184,15,3,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":604800.0,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026463.768077,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026463.765906,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":1799026463.765906,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"good","d2":"good","e2":"bad","b1":"bad","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"bad","b5":"good","e6":"bad","d6":"good","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1799026463.768077,"idle_credit":0.0,"turn_began":1799026463.768077,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79910206376807689661e+09,'{"format":2,"states":{"anchor":{"message":1589456934413533184,"shown":"778756ed1eff74fc348464ac","posts":1,"threading":true},"thread 0":{"post_key":"added"},"thread 1":{"post_key":"added"},"channel":{"message":1589456934686162944,"shown":"0a8b6c6bc2989ceb614184db","post_key":"playing 0","posts":1},"dm 0":{"message":1589456934413533185,"shown":"84e44138060ab0d46d9ececa","post_key":"turn 0 1799026464","posts":1},"dm 1":{"message":1589456934413533187,"shown":"d7b48681f88acd4c60d44504","post_key":"turn 0 1799026464","posts":1}}}',8,NULL,'thread',0,NULL,NULL,0,0,1.79902646384974098207e+09);
CREATE TABLE grants (
	digest TEXT NOT NULL, 
	redeemed BOOLEAN NOT NULL, 
	user_id BIGINT NOT NULL, 
	game_id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (digest), 
	CONSTRAINT fk_grants_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE kicks (
	game_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_kicks PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_kicks_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE ladders (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	position INTEGER DEFAULT '0' NOT NULL, 
	season_start INTEGER DEFAULT '0' NOT NULL, 
	pending_void INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_ladders PRIMARY KEY (server_id, game)
);
CREATE TABLE log (
	game_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	request_id BIGINT, 
	entry TEXT NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (game_id, version), 
	CONSTRAINT fk_log_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_log_request_id UNIQUE (request_id)
);
INSERT INTO "log" VALUES(1589456926483004835,1,1589456926226251776,'{"format":3,"at":1799026461.991296,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026461.991296,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1799026461.991296,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456926483004835,2,1589456926813454337,'{"format":3,"at":1799026462.101465,"by":0,"commands":[{"type":"set_clock","minutes":5,"increment":2}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":300.0,"increment":2.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026462.101465,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"clock":0},"terms":1,"joined_at":0.0,"role_called":false,"state":null,"active_at":1799026462.101465,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456926483004835,3,1589456927249661952,'{"format":3,"at":1799026462.218385,"by":0,"commands":[{"type":"set_option","name":"rated","value":"False"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456926483004835,4,1589456927849447424,'{"format":3,"at":1799026462.291553,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456926483004835,5,1589456927992053760,'{"format":3,"at":1799026462.337878,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456926483004835,6,1589456928126271488,'{"format":3,"at":1799026462.377853,"by":0,"commands":[{"type":"start"}],"draws":[41,25],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":false},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":300.0,"increment":2.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026462.377853,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026462.291553,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"clock":0,"rated":0,"first":0},"terms":3,"joined_at":1799026462.291553,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"good","b1":"bad","c1":"good","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"bad","b5":"good","e6":"bad","d6":"good","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1799026462.377853,"idle_credit":0.0,"turn_began":1799026462.377853,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456926483004835,7,1589456931292971008,'{"format":3,"at":1799026463.127411,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456926483004835,8,1589456931498491904,'{"format":3,"at":1799026463.187521,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e6","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456931888901087,1,1589456931716595712,'{"format":3,"at":1799026463.254101,"by":0,"commands":[{"type":"join"},{"type":"challenge"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026463.254101,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":true,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1799026463.254101,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456933964887267,1,NULL,'{"format":3,"at":1799026463.763104,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":604800.0,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026463.763104,"spent":0.0,"turns_taken":0}],"next_number":1,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1799026463.763104,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456933964887267,2,NULL,'{"format":3,"at":1799026463.765906,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456933964887267,3,NULL,'{"format":3,"at":1799026463.768077,"by":0,"commands":[{"type":"start"}],"draws":[45,25],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":604800.0,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026463.768077,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026463.765906,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":1799026463.765906,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"good","d2":"good","e2":"bad","b1":"bad","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"bad","b5":"good","e6":"bad","d6":"good","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1799026463.768077,"idle_credit":0.0,"turn_began":1799026463.768077,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456926483004835,9,1589456936892366848,'{"format":3,"at":1799026464.463046,"by":0,"commands":[{"type":"clock","turn_credit":0.066,"idle_credit":0.066},{"type":"act","action":"b2a2","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
CREATE TABLE meetings (
	day INTEGER NOT NULL, 
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	rival_id BIGINT NOT NULL, 
	rated INTEGER NOT NULL, 
	CONSTRAINT pk_meetings PRIMARY KEY (day, server_id, game, user_id, rival_id)
);
CREATE TABLE moderation (
	request_id BIGINT NOT NULL, 
	server_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	measure TEXT NOT NULL, 
	moderator_id BIGINT, 
	user_id BIGINT, 
	game_id BIGINT, 
	CONSTRAINT pk_moderation PRIMARY KEY (request_id)
);
CREATE TABLE nicknames (
	user_id BIGINT NOT NULL, 
	server_id BIGINT NOT NULL, 
	nickname TEXT NOT NULL, 
	CONSTRAINT pk_nicknames PRIMARY KEY (user_id, server_id), 
	CONSTRAINT fk_nicknames_user_id FOREIGN KEY(user_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE notes (
	game_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	notes TEXT NOT NULL, 
	CONSTRAINT pk_notes PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_notes_game_id FOREIGN KEY(game_id, number) REFERENCES players (game_id, number) ON DELETE CASCADE
);
CREATE TABLE notices (
	id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	kind TEXT NOT NULL, 
	server_id BIGINT, 
	channel_id BIGINT, 
	game_id BIGINT, 
	tournament_id BIGINT, 
	round INTEGER, 
	revision INTEGER NOT NULL, 
	boards TEXT, 
	deliver_at DOUBLE, 
	shown_at DOUBLE, 
	leased_to TEXT, 
	leased_until DOUBLE, 
	CONSTRAINT pk_notices PRIMARY KEY (id)
);
INSERT INTO "notices" VALUES(289875839518793777,1.79902646368977093692e+09,'bye',1,15,NULL,1589456932094875512,1,2,'{"format":2,"done":true}',NULL,NULL,NULL,NULL);
CREATE TABLE organisers (
	tournament_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_organisers PRIMARY KEY (tournament_id), 
	CONSTRAINT fk_organisers_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "organisers" VALUES(1589456932094875512,24);
CREATE TABLE "people" (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	dm_channel_id BIGINT, 
	name TEXT, 
	preferences TEXT, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(20,'en-US',30,'ann',NULL);
INSERT INTO "people" VALUES(21,'en-US',31,'bob','{"format": 1, "text_board": true, "confirm": "captures"}');
INSERT INTO "people" VALUES(22,'en-US',NULL,'cem',NULL);
INSERT INTO "people" VALUES(23,'',NULL,'dora',NULL);
INSERT INTO "people" VALUES(25,'en-US',35,'finn',NULL);
INSERT INTO "people" VALUES(26,'en-US',36,'gus',NULL);
INSERT INTO "people" VALUES(27,'en-US',37,'hana',NULL);
CREATE TABLE "players" (
	game_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	result TEXT, 
	rating_before INTEGER, 
	rating_after INTEGER, 
	CONSTRAINT pk_players PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_players_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1589456926483004835,0,20,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456926483004835,1,21,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456931888901087,0,22,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456931888901087,1,23,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456933964887267,0,25,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456933964887267,1,26,NULL,NULL,NULL);
CREATE TABLE puzzle_ratings (
	server_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	points INTEGER DEFAULT '0' NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	played_at DOUBLE NOT NULL, 
	CONSTRAINT pk_puzzle_ratings PRIMARY KEY (server_id, user_id)
);
CREATE TABLE rated_games (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	game_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	entered TEXT, 
	CONSTRAINT pk_rated_games PRIMARY KEY (server_id, game, position), 
	CONSTRAINT uq_rated_games_game_id UNIQUE (game_id), 
	CONSTRAINT fk_rated_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE ratings (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, points INTEGER DEFAULT '0' NOT NULL, win INTEGER DEFAULT '0' NOT NULL, draw INTEGER DEFAULT '0' NOT NULL, loss INTEGER DEFAULT '0' NOT NULL, played_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (server_id, game, user_id)
);
CREATE TABLE readers (
	notice_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_readers PRIMARY KEY (notice_id, number), 
	CONSTRAINT fk_readers_notice_id FOREIGN KEY(notice_id) REFERENCES notices (id) ON DELETE CASCADE
);
INSERT INTO "readers" VALUES(289875839518793777,0,27,NULL);
CREATE TABLE "rivalries" (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	rival_id BIGINT NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	level INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rivalries PRIMARY KEY (server_id, game, user_id, rival_id)
);
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	language TEXT, 
	house_rules TEXT, 
	removed_at DOUBLE, role_called_at DOUBLE, puzzle_at DOUBLE, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES(1,'en-US',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE solvers (
	user_id BIGINT NOT NULL, 
	rating INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	last_day INTEGER NOT NULL, held_day INTEGER DEFAULT '1' NOT NULL, held_until DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_solvers PRIMARY KEY (user_id)
);
CREATE TABLE tournament_games (
	tournament_id BIGINT NOT NULL, 
	round INTEGER NOT NULL, 
	board INTEGER NOT NULL, 
	game_id BIGINT NOT NULL, 
	CONSTRAINT pk_tournament_games PRIMARY KEY (tournament_id, round, board), 
	CONSTRAINT fk_tournament_games_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT uq_tournament_games_game_id UNIQUE (game_id), 
	CONSTRAINT fk_tournament_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "tournament_games" VALUES(1589456932094875512,1,1,1589456933964887267);
CREATE TABLE tournaments (
	id BIGINT NOT NULL, 
	server_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	pace TEXT NOT NULL, 
	state TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	changes INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	check_in_began DOUBLE, 
	ended_at DOUBLE, 
	timer_at DOUBLE, 
	boards TEXT, 
	deliver_at DOUBLE, 
	leased_to TEXT, 
	leased_until DOUBLE, shown_at DOUBLE, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES(1589456932094875512,1,15,'Cup','daily','{"format":1,"system":"round-robin","needs_check_in":false,"planned_rounds":3,"entrants":[{"number":2,"checked_in":false,"withdrawn":false,"no_shows":0,"is_away":false},{"number":0,"checked_in":false,"withdrawn":false,"no_shows":0,"is_away":false},{"number":1,"checked_in":false,"withdrawn":false,"no_shows":0,"is_away":false}],"next_number":3,"started":true,"rounds":[{"pairings":[[0,1,null]],"bye":2}],"ending":null,"terms":{"rounds":null,"break_minutes":0,"minutes":10080,"options":{},"forgiven":1},"start":null,"times":{"began":1799026463.689771,"ended":null,"missed":{},"delay":0.0,"extension":0.0},"removed":[]}',13,7,1.79902646329307889941e+09,NULL,NULL,1.7990300639235548973e+09,'{"format":2,"states":{"channel":{"message":1589456934782631936,"shown":"8aedd47ffa69406df7bfcf33","post_key":"round 1","posts":2}}}',NULL,NULL,NULL,NULL);
CREATE TABLE unrated (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_unrated PRIMARY KEY (server_id, game, user_id)
);
CREATE TABLE uptime (
	shard INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	until DOUBLE NOT NULL, 
	CONSTRAINT pk_uptime PRIMARY KEY (shard, since)
);
INSERT INTO "uptime" VALUES(0,1.79902646190807390209e+09,1.79902646203978300093e+09);
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
CREATE INDEX due_timers ON games (live, timer_at, id);
CREATE INDEX due_deliveries ON games (live, deliver_at, id);
CREATE INDEX games_of_channel ON games (channel_id, id);
CREATE UNIQUE INDEX open_games ON games (id) WHERE ended_at IS NULL;
CREATE INDEX lobbies ON games (ended_at) WHERE NOT started;
CREATE INDEX ix_unrated_user_id ON unrated (user_id);
CREATE INDEX ix_nicknames_server_id ON nicknames (server_id);
CREATE INDEX ix_aborts_user_id ON aborts (user_id);
CREATE INDEX ix_computer_results_user_id ON computer_results (user_id);
CREATE INDEX running_clocks ON games (timer_at) WHERE clocked;
CREATE INDEX games_of_parent ON games (parent_id, id);
CREATE INDEX ix_kicks_user_id ON kicks (user_id);
CREATE INDEX ix_challenges_to_id ON challenges (to_id);
CREATE INDEX ix_challenges_from_id ON challenges (from_id);
CREATE INDEX ladders_to_recount ON ladders (pending_void);
CREATE INDEX leaderboard ON ratings (server_id, game, points, played_at, user_id);
CREATE INDEX ix_final_standings_user_id ON final_standings (user_id);
CREATE INDEX ix_bans_user_id ON bans (user_id);
CREATE INDEX ix_moderation_server_id ON moderation (server_id);
CREATE INDEX ix_moderation_moderator_id ON moderation (moderator_id);
CREATE INDEX ix_moderation_user_id ON moderation (user_id);
CREATE INDEX ix_tournaments_timer_at ON tournaments (timer_at);
CREATE INDEX ix_tournaments_server_id ON tournaments (server_id);
CREATE INDEX ix_tournaments_deliver_at ON tournaments (deliver_at);
CREATE INDEX ix_tournaments_channel_id ON tournaments (channel_id);
CREATE UNIQUE INDEX one_open_tournament_per_channel ON tournaments (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_servers_puzzle_at ON servers (puzzle_at);
CREATE INDEX ix_grants_expires_at ON grants (expires_at);
CREATE INDEX ix_grants_user_id ON grants (user_id);
CREATE INDEX ix_grants_game_id ON grants (game_id);
CREATE INDEX games_of_server ON games (server_id, id);
CREATE INDEX open_games_of_server ON games (server_id, id) WHERE ended_at IS NULL;
CREATE INDEX ix_rivalries_user_id ON rivalries (user_id);
CREATE INDEX ix_rivalries_rival_id ON rivalries (rival_id);
CREATE INDEX due_notices ON notices (deliver_at, at);
CREATE INDEX ix_readers_user_id ON readers (user_id);
CREATE INDEX ix_puzzle_ratings_user_id ON puzzle_ratings (user_id);
CREATE INDEX computer_games_of_player ON computer_games (user_id, at, game_id, computer, result);
CREATE INDEX ix_organisers_user_id ON organisers (user_id);
CREATE INDEX games_of_player ON players (user_id, game_id);
COMMIT;
