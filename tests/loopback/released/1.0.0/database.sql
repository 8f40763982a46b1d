BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE application (
	id BIGINT NOT NULL, 
	CONSTRAINT pk_application PRIMARY KEY (id)
);
INSERT INTO "application" VALUES(1100000000000000000);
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
	deliver_at DOUBLE, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES(1586005522924961792,'geister',1,14,NULL,5,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203583.307771},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":true,"acted_at":1798203583.898222}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"good","b1":"bad","c1":"good","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"good","c5":"bad","b5":"bad","e6":"good","d6":"good","c6":"bad","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":{"winners":[0],"ending":"withdrawal","drawn":false}},"active_at":1798203583.898222,"turn_began":1798203583.307771,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":1798203583.898222,"outcome":{"winners":[0],"ending":"withdrawal","drawn":false},"closure":null}',1,1.79820358389822196961e+09,1,NULL,'{"format":1,"done":true}',8,NULL);
INSERT INTO "games" VALUES(1586005525865168896,'geister',1,10,NULL,4,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203584.013864},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203583.969998}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"good","d2":"bad","e2":"good","b1":"bad","c1":"bad","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"good","c5":"bad","b5":"bad","e6":"good","d6":"bad","c6":"bad","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1798203584.013864,"turn_began":1798203584.013864,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79828998401386404033e+09,'{"format":1,"spots":{"channel":{"message":1586005526385262592,"shown":"4770d16733a769b5eb36258c","edition":"playing 0","posts":2},"alert":{},"dm 0":{"message":1586005526469148672,"shown":"0ad780f80d51f9071967af7c","edition":"turn 0 1798203584","posts":1},"dm 1":{"message":1586005526519480320,"shown":"6ba5b7c05386829e2c13ab98","edition":"turn 0 1798203584","posts":1}}}',5,1.79827918401386404037e+09);
INSERT INTO "games" VALUES(1586005528650186752,'geisterwaeldchen',1,12,NULL,4,'{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203584.678204},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203584.628778}],"next_number":2,"first":0,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1798203584.678204,"turn_began":1798203584.678204,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79820388467820405954e+09,'{"format":1,"spots":{"channel":{"message":1586005529648431104,"shown":"68f52e8b53d170f5954851e2","edition":"playing 0","posts":2},"alert":{}}}',5,1.79820364467820405958e+09);
INSERT INTO "games" VALUES(1586005531758166016,'geisterwaeldchen',1,13,NULL,8,'{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203585.947922},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203585.989762},{"number":2,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":true,"acted_at":1798203586.025792}],"next_number":3,"first":0,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[{"what":"withdrew","turn":1,"seat":2,"children":[],"face":null,"space":null,"ghost":null}],"outcome":null},"active_at":1798203586.025792,"turn_began":1798203585.414728,"overdue":false,"draw_offers":[],"abort_votes":[0,1],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79820388541472792626e+09,'{"format":1,"spots":{"channel":{"message":1586005532219539456,"shown":"306b139e5642356dadc003ac","edition":"playing 0","posts":2},"alert":{}}}',14,1.79820364594792199137e+09);
INSERT INTO "games" VALUES(1586005534706761728,'geister',1,11,NULL,7,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203587.284141},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203586.705991}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","a2":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"bad","e6":"good","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2a2"],"last_capture":null,"outcome":null},"active_at":1798203587.284141,"turn_began":1798203587.284141,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.79828998728414106368e+09,'{"format":1,"spots":{"channel":{"message":1586005535130386432,"edition":"playing 0","posts":2,"claim":{"worker":"[0] of 1","run":"08b4727b","serial":40,"until":1798203617.29564}},"alert":{},"dm 0":{"message":1586005535138775040,"edition":"turn 0 1798203586","posts":1,"claim":{"worker":"[0] of 1","run":"08b4727b","serial":41,"until":1798203617.295847}},"ephemeral 0":{"message":1586005537361756160,"token":{"secret":"xBrpRpe4PkW3w6AMmo--ad_ruCf5LvqxF2Ft0ZjjL_FXglVGK4pdAF2u9y8-fR9784iI1OtXlb_BFrMqNzAv7wgxe1HRRoLAWKp1TeEWKzuR_l9t3_IlzsdzOZ5u5Hn5QBo-HbClsp11y5DZkPTbAnq6gyIhmsX7TSFCvA_OPrBg8oVPtC6AQOfEUJ_8IYWZvefQ4GDe","message":1586005537361756160,"until":1798204426.64},"claim":{"worker":"[0] of 1","run":"08b4727b","serial":42,"until":1798203617.295877}},"dm 1":{"message":1586005535138775042,"edition":"turn 0 1798203586","posts":1,"claim":{"worker":"[0] of 1","run":"08b4727b","serial":43,"until":1798203617.297207}},"ephemeral 1":{"message":1586005537584054272,"token":{"secret":"Ce7KZ9neSLt-eASW_2Yb1nglQinUM5EvgbkIP1jXYwy7HsQ2ha5fsEUBewVfSuxNMKh3XI3w8YJ7dXrp5IWGM1AxCRKU8D6awV1pgPLYa5_itq2t3AxvGxjcMd0v7nhGk28cJLGa4LV8-_-111APd4EOyLXh1Ebijx0D3TS9DCm6bqpkEIqEpl5M9N2Cy3V8eS7NAd-k","message":1586005537584054272,"until":1798204426.668},"claim":{"worker":"[0] of 1","run":"08b4727b","serial":44,"until":1798203617.297255}}}}',13,1798203617.29564);
CREATE TABLE log (
	game_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	request_id BIGINT, 
	entry TEXT NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (game_id, version), 
	CONSTRAINT fk_log_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_log_request_id UNIQUE (request_id)
);
INSERT INTO "log" VALUES(1586005522924961792,1,1586005522924961792,'{"format":1,"at":1798203583.242235,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203583.242235}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1798203583.242235,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586005522924961792,2,1586005523075956737,'{"format":1,"at":1798203583.265148,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005522924961792,3,1586005523164037121,'{"format":1,"at":1798203583.29268,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005522924961792,4,1586005523268894720,'{"format":1,"at":1798203583.307771,"by":0,"commands":[{"type":"start"}],"draws":[41,69],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203583.307771},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203583.265148}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"good","b1":"bad","c1":"good","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"good","c5":"bad","b5":"bad","e6":"good","d6":"good","c6":"bad","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1798203583.307771,"turn_began":1798203583.307771,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586005522924961792,5,1586005525747728385,'{"format":1,"at":1798203583.898222,"by":1,"commands":[{"type":"resign"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005525865168896,1,1586005525865168896,'{"format":1,"at":1798203583.942918,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203583.942918}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1798203583.942918,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586005525865168896,2,1586005526020358144,'{"format":1,"at":1798203583.969998,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005525865168896,3,1586005526112632833,'{"format":1,"at":1798203583.992589,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005525865168896,4,1586005526183936001,'{"format":1,"at":1798203584.013864,"by":0,"commands":[{"type":"start"}],"draws":[50,53],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203584.013864},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203583.969998}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"good","d2":"bad","e2":"good","b1":"bad","c1":"bad","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"good","c5":"bad","b5":"bad","e6":"good","d6":"bad","c6":"bad","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1798203584.013864,"turn_began":1798203584.013864,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586005528650186752,1,1586005528650186752,'{"format":1,"at":1798203584.598542,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203584.598542}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1798203584.598542,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586005528650186752,2,1586005528792793089,'{"format":1,"at":1798203584.628778,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005528650186752,3,1586005528893456385,'{"format":1,"at":1798203584.654624,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005528650186752,4,1586005528985731072,'{"format":1,"at":1798203584.678204,"by":0,"commands":[{"type":"start"}],"draws":[],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203584.678204},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203584.628778}],"next_number":2,"first":0,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1798203584.678204,"turn_began":1798203584.678204,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586005531758166016,1,1586005531758166016,'{"format":1,"at":1798203585.333269,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203585.333269}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1798203585.333269,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586005531758166016,2,1586005531829469184,'{"format":1,"at":1798203585.353968,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005531758166016,3,1586005531938521088,'{"format":1,"at":1798203585.37762,"by":2,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005531758166016,4,1586005532005629953,'{"format":1,"at":1798203585.395274,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005531758166016,5,1586005532081127425,'{"format":1,"at":1798203585.414728,"by":0,"commands":[{"type":"start"}],"draws":[],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203585.414728},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203585.353968},{"number":2,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203585.37762}],"next_number":3,"first":0,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true,true],"playing":[0,1,2],"jokers":[0,1,2],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1798203585.414728,"turn_began":1798203585.414728,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586005531758166016,6,1586005534337662976,'{"format":1,"at":1798203585.947922,"by":0,"commands":[{"type":"vote_abort"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005531758166016,7,1586005534442520577,'{"format":1,"at":1798203585.989762,"by":1,"commands":[{"type":"vote_abort"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005531758166016,8,1586005534669012992,'{"format":1,"at":1798203586.025792,"by":2,"commands":[{"type":"resign"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005534706761728,1,1586005534706761728,'{"format":1,"at":1798203586.045854,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203586.045854}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1798203586.045854,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586005534706761728,2,1586005534820007936,'{"format":1,"at":1798203586.069899,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005534706761728,3,1586005534908088320,'{"format":1,"at":1798203586.091493,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005534706761728,4,1586005534987780097,'{"format":1,"at":1798203586.107466,"by":0,"commands":[{"type":"start"}],"draws":[29,29],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203586.107466},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1798203586.069899}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"good","e2":"good","b1":"good","c1":"bad","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"good","e6":"good","d6":"good","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1798203586.107466,"turn_began":1798203586.107466,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1586005534706761728,5,1586005537256898560,'{"format":1,"at":1798203586.646162,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005534706761728,6,1586005537374339072,'{"format":1,"at":1798203586.705991,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e6","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1586005534706761728,7,1586005539949641728,'{"format":1,"at":1798203587.284141,"by":0,"commands":[{"type":"act","action":"b2a2","step":0}],"draws":[],"snapshot":null}');
CREATE TABLE people (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	language TEXT, 
	alerts BOOLEAN DEFAULT 1 NOT NULL, 
	text_board BOOLEAN DEFAULT 0 NOT NULL, 
	dm_channel_id BIGINT, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(20,'en-US',NULL,1,0,30);
INSERT INTO "people" VALUES(21,'en-US',NULL,1,0,31);
INSERT INTO "people" VALUES(22,'en-US',NULL,1,0,32);
INSERT INTO "people" VALUES(23,'en-US',NULL,1,0,33);
INSERT INTO "people" VALUES(24,'en-US',NULL,1,0,NULL);
CREATE TABLE players (
	game_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	result TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_players_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1586005522924961792,0,20,'win');
INSERT INTO "players" VALUES(1586005522924961792,1,21,'loss');
INSERT INTO "players" VALUES(1586005525865168896,0,22,NULL);
INSERT INTO "players" VALUES(1586005525865168896,1,23,NULL);
INSERT INTO "players" VALUES(1586005528650186752,0,20,NULL);
INSERT INTO "players" VALUES(1586005528650186752,1,24,NULL);
INSERT INTO "players" VALUES(1586005531758166016,0,20,NULL);
INSERT INTO "players" VALUES(1586005531758166016,1,21,NULL);
INSERT INTO "players" VALUES(1586005531758166016,2,22,NULL);
INSERT INTO "players" VALUES(1586005534706761728,0,20,NULL);
INSERT INTO "players" VALUES(1586005534706761728,1,21,NULL);
CREATE TABLE ratings (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (server_id, game, user_id)
);
INSERT INTO "ratings" VALUES(1,'geister',20,2.76353894931404973087e+01,8.06590141354368);
INSERT INTO "ratings" VALUES(1,'geister',21,2.23646105068595026912e+01,8.06590141354368);
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	language TEXT, 
	house_rules TEXT, 
	removed_at DOUBLE, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES(1,'en-US',NULL,NULL,NULL);
CREATE TABLE shards (
	id INTEGER NOT NULL, 
	awake_since DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_shards PRIMARY KEY (id)
);
CREATE INDEX ix_games_parent_id ON games (parent_id);
CREATE INDEX ix_games_deliver_at ON games (deliver_at);
CREATE INDEX ix_games_server_id ON games (server_id);
CREATE INDEX ix_games_timer_at ON games (timer_at);
CREATE INDEX ix_games_channel_id ON games (channel_id);
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_players_user_id ON players (user_id);
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
COMMIT;
