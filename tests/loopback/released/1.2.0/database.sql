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
INSERT INTO "games" VALUES(1589456891976193728,'geister',1,14,NULL,5,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026453.989736,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":true,"acted_at":1799026454.722583,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1799026453.855444,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"good","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"good","c5":"bad","b5":"bad","e6":"good","d6":"bad","c6":"bad","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":{"winners":[0],"ending":"withdrawal","drawn":false}},"active_at":1799026454.722583,"idle_credit":0.0,"turn_began":1799026453.989736,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":1799026454.722583,"outcome":{"winners":[0],"ending":"withdrawal","drawn":false},"closure":null}',1,1.79902645472258305549e+09,0,NULL,'{"format":2,"states":{"channel":{"message":1589456896362807296,"shown":"915f4e33a93e3fdd24959b8a","posts":3},"dm 0":{"message":1589456893766533120,"shown":"dcb4eed69012053267608b29","posts":1},"dm 1":{"message":1589456893904945152,"shown":"95a81ad66c98d00b5f3692dc","posts":1}},"done":true}',12,NULL,'channel',0,NULL,NULL,0,0,1.79902645410247206689e+09);
INSERT INTO "games" VALUES(1589456896430498939,'geister',1,10,NULL,4,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026454.966919,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026454.858724,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1799026454.858724,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"good","e2":"good","b1":"good","c1":"good","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"good","c5":"bad","b5":"bad","e6":"bad","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1799026454.966919,"idle_credit":0.0,"turn_began":1799026454.966919,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79910205496691894531e+09,'{"format":2,"states":{"channel":{"message":1589456897352663040,"shown":"d72b305af77ada096f6dc899","post_key":"playing 0","posts":2},"dm 0":{"message":1589456897524629504,"shown":"6f458291f7a3e1990c6d8a2a","post_key":"turn 0 1799026455","posts":1},"dm 1":{"message":1589456897625292800,"shown":"30fc929cb710cfa2e3d38fb3","post_key":"turn 0 1799026455","posts":1}}}',10,NULL,'channel',0,NULL,NULL,0,0,1.7990264550217089653e+09);
INSERT INTO "games" VALUES(1589456899760892362,'geisterwaeldchen',1,12,NULL,4,'{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026455.756283,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026455.670629,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1799026455.670629,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"children":["red","blue","green","yellow","purple","orange"],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"older_news":[],"outcome":null},"active_at":1799026455.756283,"idle_credit":0.0,"turn_began":1799026455.756283,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79902669575628304477e+09,'{"format":2,"states":{"channel":{"message":1589456900993318912,"shown":"2efb974f994e0699fdcafde2","post_key":"playing 0","posts":2}}}',10,1.79902651575628304476e+09,'channel',1,NULL,NULL,0,0,1.79902645588434195516e+09);
INSERT INTO "games" VALUES(1589456903183120457,'geisterwaeldchen',1,13,NULL,8,'{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026457.138045,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026457.184664,"spent":0.0,"turns_taken":0},{"number":2,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":true,"acted_at":1799026457.228046,"spent":0.0,"turns_taken":0}],"next_number":3,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1799026456.495554,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true,true],"children":["red","blue","green","yellow","purple","orange"],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[{"what":"withdrew","turn":1,"seat":2,"children":[],"face":null,"space":null,"ghost":null}],"older_news":[],"outcome":null},"active_at":1799026457.228046,"idle_credit":0.0,"turn_began":1799026456.56597,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[0,1],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":1799026457.228046,"outcome":null,"closure":"aborted"}',1,1.7990264572280459404e+09,0,NULL,'{"format":2,"done":true}',19,NULL,'channel',1,NULL,NULL,0,0,1.79902645660178089146e+09);
INSERT INTO "games" VALUES(1589456906743850938,'geister',1,11,NULL,7,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026458.658841,"spent":0.0,"turns_taken":1},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026458.062453,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1799026457.290214,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","a2":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"bad","e6":"good","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2a2"],"last_capture":null,"outcome":null},"active_at":1799026458.658841,"idle_credit":0.0,"turn_began":1799026458.658841,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79910205865884089467e+09,'{"format":2,"states":{"channel":{"message":1589456907561598976,"shown":"3598e79b657aea79376bb111","post_key":"playing 0","posts":2},"dm 0":{"message":1589456907561598978,"shown":"9446d2ca8042309670d2a472","post_key":"turn 0 1799026457","posts":1},"ephemeral 0":{"message":1589456909876854784,"shown":"392b9177c813db55485f53e7","token":{"secret":"BkDZhd9Qh6b3qCMdn4VSr5-Y0mqoWq3hd54NVq6DgYyE6veCcEhQ2F0XbZcUSzrdQj7sHliUyy5U__vMKsJVL869Rv888qUpNfgfVy5ODS8Uzg1tJ2CyaM3msI_d3e1TKZxvliMyOQRJsnpCtXjpPeURN5ZsWqXThiLE3wxu2wP3jgtlZOc6hnre9nOLd0e9Gn4zdsSu","message":1589456909876854784,"until":1799027297.953}},"dm 1":{"message":1589456907565793280,"shown":"670e7511081d05b988ee482e","post_key":"turn 0 1799026457","posts":1},"ephemeral 1":{"message":1589456910304673792,"shown":"a4d08636d736d6556e941695","token":{"secret":"bf26mzs9Y00wHjJjxcgb7SncG71m_GodDGGuH_Edb3c6lHyiRyZSqFbl_l90lGwxlhVKy-Ovk3G1tpOkWGFB3WI60p7ZCRDaHiRunjh-w3oW41jkKuQQjKbVM8nsbawZ_BCYWv9J2-xjb_rQnIY5bVF5nCCl7TuwE56j9SQKJLnjt_15pkVVn7bxQ_F4gufLZi5C314I","message":1589456910304673792,"until":1799027297.997}}}}',14,1.7990264586588408947e+09,'channel',0,'[0] of 1#20db8b54',1.79902648865884089469e+09,0,0,NULL);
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
INSERT INTO "log" VALUES(1589456891976193728,1,1589456891791015936,'{"format":3,"at":1799026453.757475,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026453.757475,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1799026453.757475,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456891976193728,2,1589456892248195072,'{"format":3,"at":1799026453.855444,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456891976193728,3,1589456892730540033,'{"format":3,"at":1799026453.955799,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456891976193728,4,1589456892998975488,'{"format":3,"at":1799026453.989736,"by":0,"commands":[{"type":"start"}],"draws":[16,53],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026453.989736,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026453.855444,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1799026453.855444,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"good","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"good","c5":"bad","b5":"bad","e6":"good","d6":"bad","c6":"bad","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1799026453.989736,"idle_credit":0.0,"turn_began":1799026453.989736,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456891976193728,5,1589456896115343361,'{"format":3,"at":1799026454.722583,"by":1,"commands":[{"type":"resign"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456896430498939,1,1589456896257949696,'{"format":3,"at":1799026454.806185,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026454.806185,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1799026454.806185,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456896430498939,2,1589456896601882624,'{"format":3,"at":1799026454.858724,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456896430498939,3,1589456896824180737,'{"format":3,"at":1799026454.934798,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456896430498939,4,1589456897063256065,'{"format":3,"at":1799026454.966919,"by":0,"commands":[{"type":"start"}],"draws":[23,46],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026454.966919,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026454.858724,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1799026454.858724,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"good","e2":"good","b1":"good","c1":"good","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"good","c5":"bad","b5":"bad","e6":"bad","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1799026454.966919,"idle_credit":0.0,"turn_began":1799026454.966919,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456899760892362,1,1589456899726639104,'{"format":3,"at":1799026455.614907,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026455.614907,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1799026455.614907,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456899760892362,2,1589456900007657472,'{"format":3,"at":1799026455.670629,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456899760892362,3,1589456900242538496,'{"format":3,"at":1799026455.723372,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456899760892362,4,1589456900376756224,'{"format":3,"at":1799026455.756283,"by":0,"commands":[{"type":"start"}],"draws":[],"snapshot":{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026455.756283,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026455.670629,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1799026455.670629,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"children":["red","blue","green","yellow","purple","orange"],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"older_news":[],"outcome":null},"active_at":1799026455.756283,"idle_credit":0.0,"turn_began":1799026455.756283,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456903183120457,1,1589456903140802560,'{"format":3,"at":1799026456.408449,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026456.408449,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1799026456.408449,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456903183120457,2,1589456903312769024,'{"format":3,"at":1799026456.452538,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456903183120457,3,1589456903505707008,'{"format":3,"at":1799026456.495554,"by":2,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456903183120457,4,1589456903660896257,'{"format":3,"at":1799026456.540619,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456903183120457,5,1589456903803502593,'{"format":3,"at":1799026456.56597,"by":0,"commands":[{"type":"start"}],"draws":[],"snapshot":{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026456.56597,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026456.452538,"spent":0.0,"turns_taken":0},{"number":2,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026456.495554,"spent":0.0,"turns_taken":0}],"next_number":3,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1799026456.495554,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true,true],"children":["red","blue","green","yellow","purple","orange"],"playing":[0,1,2],"jokers":[0,1,2],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"older_news":[],"outcome":null},"active_at":1799026456.56597,"idle_credit":0.0,"turn_began":1799026456.56597,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456903183120457,6,1589456906131341312,'{"format":3,"at":1799026457.138045,"by":0,"commands":[{"type":"vote_abort"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456903183120457,7,1589456906349445120,'{"format":3,"at":1799026457.184664,"by":1,"commands":[{"type":"vote_abort"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456903183120457,8,1589456906643046400,'{"format":3,"at":1799026457.228046,"by":2,"commands":[{"type":"resign"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456906743850938,1,1589456906676600832,'{"format":3,"at":1799026457.255237,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026457.255237,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1799026457.255237,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456906743850938,2,1589456906827595777,'{"format":3,"at":1799026457.290214,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456906743850938,3,1589456907049893889,'{"format":3,"at":1799026457.351013,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456906743850938,4,1589456907192500225,'{"format":3,"at":1799026457.381067,"by":0,"commands":[{"type":"start"}],"draws":[38,51],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026457.381067,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1799026457.290214,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1799026457.290214,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"good","d2":"bad","e2":"good","b1":"bad","c1":"good","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"good","c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"bad","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1799026457.381067,"idle_credit":0.0,"turn_began":1799026457.381067,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1589456906743850938,5,1589456909696499712,'{"format":3,"at":1799026457.971737,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456906743850938,6,1589456909881049088,'{"format":3,"at":1799026458.062453,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e6","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1589456906743850938,7,1589456912632512513,'{"format":3,"at":1799026458.658841,"by":0,"commands":[{"type":"act","action":"b2a2","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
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
CREATE TABLE organisers (
	tournament_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_organisers PRIMARY KEY (tournament_id), 
	CONSTRAINT fk_organisers_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
CREATE TABLE "people" (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	dm_channel_id BIGINT, 
	name TEXT, 
	preferences TEXT, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(20,'en-US',30,'ann',NULL);
INSERT INTO "people" VALUES(21,'en-US',31,'bob',NULL);
INSERT INTO "people" VALUES(22,'en-US',32,'cem',NULL);
INSERT INTO "people" VALUES(23,'en-US',33,'dora',NULL);
INSERT INTO "people" VALUES(24,'en-US',NULL,'emi',NULL);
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
INSERT INTO "players" VALUES(1589456891976193728,0,20,'win',NULL,NULL);
INSERT INTO "players" VALUES(1589456891976193728,1,21,'loss',NULL,NULL);
INSERT INTO "players" VALUES(1589456896430498939,0,22,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456896430498939,1,23,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456899760892362,0,20,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456899760892362,1,24,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456903183120457,0,20,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456903183120457,1,21,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456903183120457,2,22,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456906743850938,0,20,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1589456906743850938,1,21,NULL,NULL,NULL);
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
INSERT INTO "uptime" VALUES(0,1.79902645369666790969e+09,1.79902645379643702505e+09);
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
CREATE INDEX ix_challenges_from_id ON challenges (from_id);
CREATE INDEX ix_challenges_to_id ON challenges (to_id);
CREATE INDEX ladders_to_recount ON ladders (pending_void);
CREATE INDEX leaderboard ON ratings (server_id, game, points, played_at, user_id);
CREATE INDEX ix_final_standings_user_id ON final_standings (user_id);
CREATE INDEX ix_bans_user_id ON bans (user_id);
CREATE INDEX ix_moderation_moderator_id ON moderation (moderator_id);
CREATE INDEX ix_moderation_server_id ON moderation (server_id);
CREATE INDEX ix_moderation_user_id ON moderation (user_id);
CREATE INDEX ix_tournaments_timer_at ON tournaments (timer_at);
CREATE INDEX ix_tournaments_channel_id ON tournaments (channel_id);
CREATE INDEX ix_tournaments_server_id ON tournaments (server_id);
CREATE INDEX ix_tournaments_deliver_at ON tournaments (deliver_at);
CREATE UNIQUE INDEX one_open_tournament_per_channel ON tournaments (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_servers_puzzle_at ON servers (puzzle_at);
CREATE INDEX ix_grants_expires_at ON grants (expires_at);
CREATE INDEX ix_grants_user_id ON grants (user_id);
CREATE INDEX ix_grants_game_id ON grants (game_id);
CREATE INDEX games_of_server ON games (server_id, id);
CREATE INDEX open_games_of_server ON games (server_id, id) WHERE ended_at IS NULL;
CREATE INDEX ix_rivalries_rival_id ON rivalries (rival_id);
CREATE INDEX ix_rivalries_user_id ON rivalries (user_id);
CREATE INDEX due_notices ON notices (deliver_at, at);
CREATE INDEX ix_readers_user_id ON readers (user_id);
CREATE INDEX ix_puzzle_ratings_user_id ON puzzle_ratings (user_id);
CREATE INDEX computer_games_of_player ON computer_games (user_id, at, game_id, computer, result);
CREATE INDEX ix_organisers_user_id ON organisers (user_id);
CREATE INDEX games_of_player ON players (user_id, game_id);
COMMIT;
