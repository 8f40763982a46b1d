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
INSERT INTO "games" VALUES(1586062527740759373,'geister',1,14,NULL,5,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217174.347893,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":true,"acted_at":1798217175.020568,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1798217174.287931,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"good","e2":"good","b1":"bad","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"bad","c5":"good","b5":"bad","e6":"bad","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":{"winners":[0],"ending":"withdrawal","drawn":false}},"active_at":1798217175.020568,"idle_credit":0.0,"turn_began":1798217174.347893,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":1798217175.020568,"outcome":{"winners":[0],"ending":"withdrawal","drawn":false},"closure":null}',1,1.79821717502056789396e+09,0,NULL,'{"format":2,"done":true}',13,NULL,'channel',0,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1586062531297267835,'geister',1,10,NULL,4,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217175.174282,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217175.113977,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1798217175.113977,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"good","d2":"good","e2":"bad","b1":"bad","c1":"good","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"good","b5":"good","e6":"good","d6":"good","c6":"bad","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1798217175.174282,"idle_credit":0.0,"turn_began":1798217175.174282,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79829277517428207395e+09,'{"format":2,"states":{"channel":{"message":1586062531774906368,"shown":"033382cb4f50918b9bac82ce","post_key":"playing 0","posts":2},"dm 0":{"message":1586062531867181056,"shown":"8d02ebb09f9593c735949f21","post_key":"turn 0 1798217175","posts":1},"dm 1":{"message":1586062531946872832,"shown":"8c6be49aad49ff3d1cb78cf5","post_key":"turn 0 1798217175","posts":1}}}',10,NULL,'channel',0,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1586062534124670306,'geisterwaeldchen',1,12,NULL,4,'{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217176.076875,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217175.873291,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1798217175.873291,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1798217176.076875,"idle_credit":0.0,"turn_began":1798217176.076875,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79821741607687497137e+09,'{"format":2,"states":{"channel":{"message":1586062536657076224,"shown":"2b0efb527ac4523ec04de289","post_key":"playing 0","posts":2}}}',10,1.79821723607687497135e+09,'channel',1,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1586062538880211264,'geisterwaeldchen',1,13,NULL,8,'{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217177.820949,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217177.874825,"spent":0.0,"turns_taken":0},{"number":2,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":true,"acted_at":1798217177.952843,"spent":0.0,"turns_taken":0}],"next_number":3,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1798217177.096472,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[{"what":"withdrew","turn":1,"seat":2,"children":[],"face":null,"space":null,"ghost":null}],"outcome":null},"active_at":1798217177.952843,"idle_credit":0.0,"turn_began":1798217177.24076,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[0,1],"ended_at":1798217177.952843,"outcome":null,"closure":"aborted"}',1,1.79821717795284295084e+09,0,NULL,'{"format":2,"done":true}',19,NULL,'channel',1,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1586062543557302476,'geister',1,11,NULL,7,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217179.473502,"spent":0.0,"turns_taken":1},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217178.878696,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1798217178.053937,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","a2":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"bad","e6":"good","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2a2"],"last_capture":null,"outcome":null},"active_at":1798217179.473502,"idle_credit":0.0,"turn_began":1798217179.473502,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.7982927794735019207e+09,'{"format":2,"states":{"channel":{"message":1586062544563339264,"shown":"1890ce8fd8adb90ec888a27d","post_key":"playing 0","posts":2},"dm 0":{"message":1586062544580116480,"shown":"f4ddc85e18c1a1b378416d2d","post_key":"turn 0 1798217178","posts":1},"ephemeral 0":{"message":1586062546996035584,"shown":"f4ddc85e18c1a1b378416d2d","token":{"secret":"5-UP7bbOVGQH4VB3tEHdesnZ8Wy8hY9bRcaX6MvyiY4FzdhYucQrx-fnO8NFkqJEku1V6oHfyE-AfdWLIOmWeAcA1JbpJAgnilOTrcKqE9HU7et3zi6A_5f5KAIYVrZx5bw40X743tzd97pZEbh-gcv0-TK-UzHBP6roes9MgRZm4spmBZ1oYyj9_ggf7kqVxKU4yEXJ","message":1586062546996035584,"until":1798218018.77}},"dm 1":{"message":1586062544651419648,"shown":"a6240f4a90b6e5fce175aaa1","post_key":"turn 0 1798217178","posts":1},"ephemeral 1":{"message":1586062547360940032,"shown":"a6240f4a90b6e5fce175aaa1","token":{"secret":"aFB-qwDDqE5dLoO9c5FrjoYRnwEhjfHfa91ghl3GSlXMRs8DimI_pfgsGmdbR_NEhFcAjHkZKkg6REpthZKsyc6KBcj7xbZw4qKKyG7MjUJZKdjw9EFpziVUlhxza7lYCX5pzHlHhfcEAwNOP-0MvPP6u_64GTjm-w_r0niDdui92wV64uGkl-tkAijpsr5UMTsgbq4k","message":1586062547360940032,"until":1798218018.821}}}}',15,1.79821717947350192068e+09,'channel',0,'[0] of 1#feb3d660',1.79821720947350192076e+09,0,0);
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
INSERT INTO "log" VALUES(1586062527740759373,1,1586062527580602368,'{"format":2,"at":1798217174.249606,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217174.249606,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1798217174.249606,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586062527740759373,2,1586062527932923904,'{"format":2,"at":1798217174.287931,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062527740759373,3,1586062528067141632,'{"format":2,"at":1798217174.324623,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062527740759373,4,1586062528188776448,'{"format":2,"at":1798217174.347893,"by":0,"commands":[{"type":"start"}],"draws":[66,37],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217174.347893,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217174.287931,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1798217174.287931,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"good","e2":"good","b1":"bad","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"bad","c5":"good","b5":"bad","e6":"bad","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1798217174.347893,"idle_credit":0.0,"turn_began":1798217174.347893,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586062527740759373,5,1586062531015737344,'{"format":2,"at":1798217175.020568,"by":1,"commands":[{"type":"resign"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062531297267835,1,1586062531187703808,'{"format":2,"at":1798217175.082088,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217175.082088,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1798217175.082088,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586062531297267835,2,1586062531393224704,'{"format":2,"at":1798217175.113977,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062531297267835,3,1586062531544219648,'{"format":2,"at":1798217175.149578,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062531297267835,4,1586062531649077248,'{"format":2,"at":1798217175.174282,"by":0,"commands":[{"type":"start"}],"draws":[36,23],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217175.174282,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217175.113977,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1798217175.113977,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"good","d2":"good","e2":"bad","b1":"bad","c1":"good","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"good","b5":"good","e6":"good","d6":"good","c6":"bad","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1798217175.174282,"idle_credit":0.0,"turn_began":1798217175.174282,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586062534124670306,1,1586062534052413440,'{"format":2,"at":1798217175.796613,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217175.796613,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1798217175.796613,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586062534124670306,2,1586062534467649537,'{"format":2,"at":1798217175.873291,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062534124670306,3,1586062534916440064,'{"format":2,"at":1798217175.997275,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062534124670306,4,1586062535319093248,'{"format":2,"at":1798217176.076875,"by":0,"commands":[{"type":"start"}],"draws":[],"snapshot":{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217176.076875,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217175.873291,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1798217175.873291,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1798217176.076875,"idle_credit":0.0,"turn_began":1798217176.076875,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586062538880211264,1,1586062538791976960,'{"format":2,"at":1798217176.894541,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217176.894541,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1798217176.894541,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586062538880211264,2,1586062539161075712,'{"format":2,"at":1798217177.00571,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062538880211264,3,1586062539702140928,'{"format":2,"at":1798217177.096472,"by":2,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062538880211264,4,1586062540008325120,'{"format":2,"at":1798217177.18848,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062538880211264,5,1586062540264177665,'{"format":2,"at":1798217177.24076,"by":0,"commands":[{"type":"start"}],"draws":[],"snapshot":{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217177.24076,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217177.00571,"spent":0.0,"turns_taken":0},{"number":2,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217177.096472,"spent":0.0,"turns_taken":0}],"next_number":3,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1798217177.096472,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true,true],"playing":[0,1,2],"jokers":[0,1,2],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1798217177.24076,"idle_credit":0.0,"turn_began":1798217177.24076,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586062538880211264,6,1586062542713651200,'{"format":2,"at":1798217177.820949,"by":0,"commands":[{"type":"vote_abort"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062538880211264,7,1586062542914977793,'{"format":2,"at":1798217177.874825,"by":1,"commands":[{"type":"vote_abort"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062538880211264,8,1586062543275687937,'{"format":2,"at":1798217177.952843,"by":2,"commands":[{"type":"resign"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062543557302476,1,1586062543485403136,'{"format":2,"at":1798217178.004955,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217178.004955,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1798217178.004955,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586062543557302476,2,1586062543690924032,'{"format":2,"at":1798217178.053937,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062543557302476,3,1586062543909027841,'{"format":2,"at":1798217178.100627,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062543557302476,4,1586062544060022784,'{"format":2,"at":1798217178.161765,"by":0,"commands":[{"type":"start"}],"draws":[66,37],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217178.161765,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798217178.053937,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1798217178.053937,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"good","e2":"good","b1":"bad","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"bad","c5":"good","b5":"bad","e6":"bad","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1798217178.161765,"idle_credit":0.0,"turn_began":1798217178.161765,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586062543557302476,5,1586062546782126080,'{"format":2,"at":1798217178.787957,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062543557302476,6,1586062546996035586,'{"format":2,"at":1798217178.878696,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e6","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586062543557302476,7,1586062549697167360,'{"format":2,"at":1798217179.473502,"by":0,"commands":[{"type":"act","action":"b2a2","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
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
INSERT INTO "people" VALUES(21,'en-US',NULL,1,0,31,'never',NULL,'bob',1);
INSERT INTO "people" VALUES(22,'en-US',NULL,1,0,32,'never',NULL,'cem',1);
INSERT INTO "people" VALUES(23,'en-US',NULL,1,0,33,'never',NULL,'dora',1);
INSERT INTO "people" VALUES(24,'en-US',NULL,1,0,NULL,'never',NULL,'emi',1);
CREATE TABLE players (
	game_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	result TEXT, rating_before INTEGER, rating_after INTEGER, notes TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_players_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1586062527740759373,0,20,'win',NULL,NULL,NULL);
INSERT INTO "players" VALUES(1586062527740759373,1,21,'loss',NULL,NULL,NULL);
INSERT INTO "players" VALUES(1586062531297267835,0,22,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1586062531297267835,1,23,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1586062534124670306,0,20,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1586062534124670306,1,24,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1586062538880211264,0,20,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1586062538880211264,1,21,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1586062538880211264,2,22,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1586062543557302476,0,20,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1586062543557302476,1,21,NULL,NULL,NULL,NULL);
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
CREATE TABLE unrated (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_unrated PRIMARY KEY (server_id, game, user_id)
);
INSERT INTO "unrated" VALUES(1,'geister',20,1,0,0);
INSERT INTO "unrated" VALUES(1,'geister',21,0,0,1);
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
CREATE INDEX ix_rivalries_user_id ON rivalries (user_id);
CREATE INDEX ix_rivalries_rival_id ON rivalries (rival_id);
CREATE INDEX ix_unrated_user_id ON unrated (user_id);
CREATE INDEX ix_nicknames_server_id ON nicknames (server_id);
CREATE INDEX ix_aborts_user_id ON aborts (user_id);
CREATE INDEX ix_computer_results_user_id ON computer_results (user_id);
CREATE INDEX running_clocks ON games (timer_at) WHERE clocked;
CREATE INDEX games_of_parent ON games (parent_id, id);
CREATE INDEX ix_kicks_user_id ON kicks (user_id);
CREATE INDEX ix_challenges_from_id ON challenges (from_id);
CREATE INDEX ix_challenges_to_id ON challenges (to_id);
CREATE INDEX ladders_to_recount ON ladders (pending_void);
CREATE INDEX leaderboard ON ratings (server_id, game, points, played_at, user_id);
CREATE INDEX ix_final_standings_user_id ON final_standings (user_id);
CREATE INDEX ix_bans_user_id ON bans (user_id);
CREATE INDEX ix_moderation_server_id ON moderation (server_id);
CREATE INDEX ix_moderation_moderator_id ON moderation (moderator_id);
CREATE INDEX ix_moderation_user_id ON moderation (user_id);
CREATE INDEX ix_tournaments_channel_id ON tournaments (channel_id);
CREATE INDEX ix_tournaments_deliver_at ON tournaments (deliver_at);
CREATE INDEX ix_tournaments_server_id ON tournaments (server_id);
CREATE INDEX ix_tournaments_timer_at ON tournaments (timer_at);
CREATE UNIQUE INDEX one_open_tournament_per_channel ON tournaments (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_servers_puzzle_at ON servers (puzzle_at);
CREATE INDEX ix_grants_game_id ON grants (game_id);
CREATE INDEX ix_grants_expires_at ON grants (expires_at);
CREATE INDEX ix_grants_user_id ON grants (user_id);
COMMIT;
