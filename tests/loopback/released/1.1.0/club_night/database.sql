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
INSERT INTO "alembic_version" VALUES('0006');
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
	solved BOOLEAN NOT NULL, 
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
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (game_id), 
	CONSTRAINT fk_challenges_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "challenges" VALUES(1588899868049896323,22,23,1.79889364887526488311e+09);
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
INSERT INTO "entrants" VALUES(1588899868108669506,0,25);
INSERT INTO "entrants" VALUES(1588899868108669506,1,26);
INSERT INTO "entrants" VALUES(1588899868108669506,2,27);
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
	deliver_at DOUBLE, venue TEXT DEFAULT 'channel' NOT NULL, live BOOLEAN DEFAULT 0 NOT NULL, leased_to TEXT, leased_until DOUBLE, clocked BOOLEAN DEFAULT 0 NOT NULL, voided BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES(1588899865038653348,'geister',1,11,NULL,9,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":300.0,"increment":2.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893649.764998,"spent":-1.098783016204834,"turns_taken":1},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.863781,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":false,"opener":0,"changed_by":{"clock":0,"rated":0,"first":0},"terms":3,"joined_at":1798893648.250103,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","a2":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"bad","e6":"good","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2a2"],"last_capture":null,"outcome":null},"active_at":1798893649.764998,"idle_credit":0.0,"turn_began":1798893649.764998,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79889394976499795908e+09,'{"format":2,"states":{"channel":{"message":1588899865604128768,"shown":"502a1b69c2f3e844c1b3c596","post_key":"playing 0","posts":2},"dm 0":{"message":1588899865797066752,"shown":"423f6f0af665584435bd3656","post_key":"turn 0 1798893648","posts":1},"ephemeral 0":{"message":1588899867948744704,"shown":"423f6f0af665584435bd3656","token":{"secret":"8sRMytffDbW5nuSfOQWYXCf5GZhDsj5WLK6yDCCblFbnkoWwiFFrfnSHLB5hZfmZbd1IedNIVTV-UtwVZv2M9xtoq2dldG5nFIT127rS2_5hqr4Ds7wsXOpRtj0zpSxkrIBj3Ys2ruZEABJj3mCUcI4i0QsYqqGs5LC69NOyW3iYvr0RHiY1i9qg6Vq7z1orflXMoyo9","message":1588899867948744704,"until":1798894488.841}},"dm 1":{"message":1588899865692209152,"shown":"e6b916ce9c6b602614033d88","post_key":"turn 0 1798893648","posts":1},"ephemeral 1":{"message":1588899868015853568,"shown":"e6b916ce9c6b602614033d88","token":{"secret":"gcb_iiiHw0-boUjO2k94whygspx7R0ylvUjtmi20VMg5B8YV_whdoZ1Cp9TWzdyAT72rlrc4VRsKi4DhVnJJHumLP3zBfNGAPLurl2fbtxM0d26OGMxmGksoTz6ZetsNVHIZ6o2JAEEtHS4cvSERyyk6-l1GorLxxvS82rC4oCEJyw-rLEJ2cXAS5rLI61NMzjvwH7TV","message":1588899868015853568,"until":1798894488.851}}}}',19,1.79889364976499795912e+09,'channel',1,'[0] of 1#7fef2aa6',1.7988936797649979592e+09,1,0);
INSERT INTO "games" VALUES(1588899868049896323,'geister',1,-1588899868049896323,10,1,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.879889,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":true,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":true,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1798893648.879889,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',0,NULL,0,1.79890084887988901136e+09,'{"format":2,"states":{"anchor":{"message":1588899868108128257,"shown":"20842f95d6c4c0c14131e3d7","posts":1}}}',3,NULL,'thread',0,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1588899868427670038,'geister',1,1588899868477227008,15,3,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.970246,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.969746,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":1798893648.969746,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"good","b1":"good","c1":"good","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"bad","c5":"bad","b5":"good","e6":"good","d6":"bad","c6":"bad","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1798893648.970246,"idle_credit":0.0,"turn_began":1798893648.970246,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79896924897024607656e+09,'{"format":2,"states":{"anchor":{"message":1588899868477227008,"shown":"11152d0ccf9cffe53770a024","posts":1,"threading":true},"channel":{"message":1588899869215424512,"shown":"a2de6cfd74f3c641f8566d1f","post_key":"playing 0","posts":1},"dm 0":{"message":1588899868900851712,"shown":"d141e0808cca1fcaefd66640","post_key":"turn 0 1798893649","posts":1},"dm 1":{"message":1588899869014097920,"shown":"c6222aaf40822c2f284bac29","post_key":"turn 0 1798893649","posts":1}}}',8,NULL,'thread',0,NULL,NULL,0,0);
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
INSERT INTO "log" VALUES(1588899865038653348,1,1588899864886902785,'{"format":2,"at":1798893648.16359,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.16359,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1798893648.16359,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1588899865038653348,2,1588899865159532544,'{"format":2,"at":1798893648.205144,"by":0,"commands":[{"type":"set_clock","minutes":5,"increment":2}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":300.0,"increment":2.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.205144,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"clock":0},"terms":1,"joined_at":0.0,"role_called":false,"state":null,"active_at":1798893648.205144,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1588899865038653348,3,1588899865264390145,'{"format":2,"at":1798893648.221879,"by":0,"commands":[{"type":"set_rated","rated":false}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1588899865038653348,4,1588899865415385089,'{"format":2,"at":1798893648.250103,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1588899865038653348,5,1588899865457328129,'{"format":2,"at":1798893648.261335,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1588899865038653348,6,1588899865507659777,'{"format":2,"at":1798893648.273019,"by":0,"commands":[{"type":"start"}],"draws":[47,5],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":300.0,"increment":2.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.273019,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.250103,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":false,"opener":0,"changed_by":{"clock":0,"rated":0,"first":0},"terms":3,"joined_at":1798893648.250103,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"good","d2":"bad","e2":"good","b1":"bad","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"bad","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1798893648.273019,"idle_credit":0.0,"turn_began":1798893648.273019,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1588899865038653348,7,1588899867906801664,'{"format":2,"at":1798893648.845799,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1588899865038653348,8,1588899867948744706,'{"format":2,"at":1798893648.863781,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e6","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1588899868049896323,1,1588899868015853569,'{"format":2,"at":1798893648.879889,"by":0,"commands":[{"type":"join"},{"type":"challenge"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.879889,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":true,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":true,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1798893648.879889,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1588899868427670038,1,NULL,'{"format":2,"at":1798893648.969029,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.969029,"spent":0.0,"turns_taken":0}],"next_number":1,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1798893648.969029,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1588899868427670038,2,NULL,'{"format":2,"at":1798893648.969746,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1588899868427670038,3,NULL,'{"format":2,"at":1798893648.970246,"by":0,"commands":[{"type":"start"}],"draws":[4,14],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.970246,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798893648.969746,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":1798893648.969746,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"good","b1":"good","c1":"good","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"bad","c5":"bad","b5":"good","e6":"good","d6":"bad","c6":"bad","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1798893648.970246,"idle_credit":0.0,"turn_began":1798893648.970246,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1588899865038653348,9,1588899871736201216,'{"format":2,"at":1798893649.764998,"by":0,"commands":[{"type":"clock","turn_credit":0.0,"idle_credit":0.0},{"type":"act","action":"b2a2","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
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
CREATE TABLE people (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	language TEXT, 
	alerts BOOLEAN DEFAULT 1 NOT NULL, 
	text_board BOOLEAN DEFAULT 0 NOT NULL, 
	dm_channel_id BIGINT, confirm TEXT DEFAULT 'never' NOT NULL, setup TEXT, name TEXT, challenges BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(20,'en-US',NULL,1,0,30,'never',NULL,'ann',1);
INSERT INTO "people" VALUES(21,'en-US',NULL,1,1,31,'captures',NULL,'bob',1);
INSERT INTO "people" VALUES(22,'en-US',NULL,1,0,NULL,'never',NULL,'cem',1);
INSERT INTO "people" VALUES(23,'',NULL,1,0,NULL,'never',NULL,'dora',1);
INSERT INTO "people" VALUES(25,'en-US',NULL,1,0,NULL,'never',NULL,'finn',1);
INSERT INTO "people" VALUES(26,'en-US',NULL,1,0,36,'never',NULL,'gus',1);
INSERT INTO "people" VALUES(27,'en-US',NULL,1,0,37,'never',NULL,'hana',1);
CREATE TABLE players (
	game_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	result TEXT, rating_before INTEGER, rating_after INTEGER, notes TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_players_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1588899865038653348,0,20,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1588899865038653348,1,21,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1588899868049896323,0,22,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1588899868049896323,1,23,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1588899868427670038,0,26,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1588899868427670038,1,27,NULL,NULL,NULL,NULL);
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
CREATE TABLE rivalries (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	rival_id BIGINT NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	level INTEGER DEFAULT '0' NOT NULL, day INTEGER DEFAULT '0' NOT NULL, on_that_day INTEGER DEFAULT '0' NOT NULL, 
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
	last_day INTEGER NOT NULL, 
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
INSERT INTO "tournament_games" VALUES(1588899868108669506,1,1,1588899868427670038);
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
	leased_until DOUBLE, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES(1588899868108669506,1,15,'Cup','daily','{"format":1,"system":"round-robin","needs_check_in":false,"planned_rounds":3,"entrants":[{"number":0,"checked_in":false,"withdrawn":false},{"number":1,"checked_in":false,"withdrawn":false},{"number":2,"checked_in":false,"withdrawn":false}],"next_number":3,"started":true,"rounds":[{"pairings":[[1,2,null]],"bye":0}],"ending":null}',16,8,1.79889364888977408411e+09,NULL,NULL,1.79889724915579605102e+09,'{"format":2,"states":{"channel":{"message":1588899869525803008,"shown":"464efdfa4f6a447fc9bca4a5","post_key":"round 1","posts":2}}}',NULL,NULL,NULL);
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
CREATE INDEX ix_games_server_id ON games (server_id);
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
CREATE INDEX due_timers ON games (live, timer_at, id);
CREATE INDEX due_deliveries ON games (live, deliver_at, id);
CREATE INDEX games_of_channel ON games (channel_id, id);
CREATE INDEX open_games_of_server ON games (server_id) WHERE ended_at IS NULL;
CREATE UNIQUE INDEX open_games ON games (id) WHERE ended_at IS NULL;
CREATE INDEX lobbies ON games (ended_at) WHERE NOT started;
CREATE INDEX games_of_player ON players (user_id, game_id);
CREATE INDEX ix_rivalries_rival_id ON rivalries (rival_id);
CREATE INDEX ix_rivalries_user_id ON rivalries (user_id);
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
CREATE INDEX ix_moderation_moderator_id ON moderation (moderator_id);
CREATE INDEX ix_moderation_user_id ON moderation (user_id);
CREATE INDEX ix_moderation_server_id ON moderation (server_id);
CREATE INDEX ix_tournaments_deliver_at ON tournaments (deliver_at);
CREATE INDEX ix_tournaments_timer_at ON tournaments (timer_at);
CREATE INDEX ix_tournaments_channel_id ON tournaments (channel_id);
CREATE INDEX ix_tournaments_server_id ON tournaments (server_id);
CREATE UNIQUE INDEX one_open_tournament_per_channel ON tournaments (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_servers_puzzle_at ON servers (puzzle_at);
CREATE INDEX ix_grants_expires_at ON grants (expires_at);
CREATE INDEX ix_grants_user_id ON grants (user_id);
CREATE INDEX ix_grants_game_id ON grants (game_id);
COMMIT;
