/* routes.h: the tables of routes, and the checks that come before every handler. */
#pragma once

#include "api/call.h"

typedef enum {
    LANE_QUICK,
    LANE_HASHING,
    LANE_STAFF, /* so that staff's searches never keep a player waiting, nor a crowd staff */
    LANE_IMAGES,
    LANE_CONTENT, /* one thread, so that reloads, checks and publishes take turns */
    LANE_BUILDING,
    LANE_COUNT,
} Lane;

typedef enum {
    BODY_FIELDS,
    BODY_LONG_FIELDS,
    BODY_FILE, /* The fields then come in the query. */
} Body;

enum { BUILDERS_BODY_MAX_MIB = 16 };

typedef struct {
    const char *method, *path;
    Permission needs; /* Any but MAY_VISIT takes a session, and fills in call->account. */
    Lane lane;
    Handler *handle;
    Handler *prove;        /* from proof.h, if it takes more than that */
    const char *fields[4]; /* those that must be there, as text */
    Body body;
} Route;

/* Each is beside its handlers, and ends with a zeroed row. */
extern const Route REGISTER_ROUTES[], SESSION_ROUTES[], ACCOUNT_ROUTES[], EMAIL_ROUTES[],
    FORGOTTEN_ROUTES[], SECOND_FACTOR_ROUTES[], EXPORT_ROUTES[];
extern const Route UPLOAD_ROUTES[], WARDROBE_ROUTES[], REVIEW_ROUTES[];
extern const Route IGNORE_ROUTES[], REPORT_ROUTES[], ANNOUNCE_ROUTES[], FRIEND_ROUTES[],
    GUILD_ROUTES[];
extern const Route SETUP_ROUTES[], POLICY_ROUTES[], PLAYER_ROUTES[], SANCTION_ROUTES[],
    CARE_ROUTES[], AUDIT_ROUTES[], DASHBOARD_ROUTES[], INVITATION_ROUTES[];
extern const Route RELOAD_ROUTES[], STAFF_GUILD_ROUTES[];
extern const Route INDEX_ROUTES[], EDITING_ROUTES[], PUBLISHING_ROUTES[], PLAYTEST_ROUTES[];
extern const Route TERRAIN_ROUTES[], PORTING_ROUTES[];

/* Every route in turn, from 0, and then NULL. */
const Route *routes_at(size_t index);
/* NULL if there is none. */
const Route *routes_find(const char *path);
/* On a thread of the route's lane. */
void routes_run(const Route *route, const Services *services, const ApiRequest *request,
                ApiResponse *response);
