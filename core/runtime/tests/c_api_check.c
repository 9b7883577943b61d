// The C API as a C99 program uses it, on a spec whose answers are plain to see. It passes when it ends with status 0.
#include <math.h>
#include <spherefit/spherefit.h>
#include <stdio.h>
#include <string.h>

static int failures = 0;

static void check(int holds, int line) {
    if (holds) return;
    fprintf(stderr, "c_api_check.c:%d does not hold; the last error was: %s\n", line, spherefit_last_error());
    ++failures;
}

#define CHECK(condition) check((condition) != 0, __LINE__)
#define OK(call) CHECK((call) == SPHEREFIT_OK)
#define REFUSED(call, words) CHECK((call) == SPHEREFIT_INVALID_ARGUMENT && strstr(spherefit_last_error(), words))
#define IS(actual, expected) CHECK(fabsf((actual) - (expected)) < 1e-5F)

/// Unit spheres at z = -2 and 2 on the hull, and one at y = 5 on the gun.
static const char tankSpec[] =
    "{\"format\": \"spherefit\", \"version\": 2, \"zones\": [{\"name\": \"armour\", \"color\": \"#010203\","
    "  \"properties\": {\"damage\": 0.5, \"burns\": false, \"sound\": \"clang\"}}], \"parts\": ["
    " {\"name\": \"Hull\", \"node\": \"Hull.1\", \"zone\": \"armour\","
    "  \"defaultSphere\": {\"center\": [0, 0, 0], \"radius\": 4},"
    "  \"spheres\": [{\"name\": \"Back\", \"subdivision\": [0.5, 0.5, 0.25, 0.25]},"
    "                {\"name\": \"Front\", \"subdivision\": [0.5, 0.5, 0.75, 0.25]}]},"
    " {\"name\": \"Gun\", \"node\": \"Hull.1/Gun\", \"boneTransform\": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,5,0,1],"
    "  \"defaultSphere\": {\"center\": [0, 0, 0], \"radius\": 1}, \"spheres\": [{\"subdivision\": [0.5, 0.5, 0.5, "
    "1]}]}]}";

static const spherefit_query alongHull = {SPHEREFIT_RAY, {0, 0, 10}, {0, 0, -1}, 0};

static spherefit_list* newTank(void) {
    spherefit_list* tank = NULL;
    OK(spherefit_list_parse(tankSpec, sizeof tankSpec - 1, &tank));
    return tank;
}

static void moveTo(spherefit_list* list, float x, float y, float z, const spherefit_matrices* bones) {
    const float world[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1};
    OK(spherefit_list_place(list, world, bones));
}

static size_t countHits(const spherefit_list* list, spherefit_query query, const spherefit_options* options) {
    spherefit_hit hits[4];
    size_t count = 99;
    OK(spherefit_list_hits(list, &query, options, hits, 4, &count));
    return count;
}

static void readsPartsAndProperties(void) {
    spherefit_list* tank = newTank();
    uint32_t number = 0;
    spherefit_part part;
    OK(spherefit_list_part_count(tank, &number));
    CHECK(number == 2);
    OK(spherefit_list_find_part(tank, "Gun", &number));
    CHECK(number == 1);
    CHECK(spherefit_list_find_part(tank, "Wing", &number) == SPHEREFIT_NOT_FOUND && number == SPHEREFIT_NONE);
    OK(spherefit_list_part(tank, 0, &part));
    CHECK(!strcmp(part.name, "Hull") && !strcmp(part.node, "Hull.1") && !strcmp(part.zone, "armour"));
    CHECK(part.shape_count == 2 && part.is_on);

    double damage = 1;
    int32_t burns = 1;
    const char* sound = "";
    CHECK(spherefit_list_number(tank, 1, 0, "damage", &damage) == SPHEREFIT_NOT_FOUND && damage == 1);
    CHECK(spherefit_list_text(tank, 0, 1, "damage", &sound) == SPHEREFIT_NOT_FOUND);
    CHECK(spherefit_list_flag(tank, 0, 1, "sound", &burns) == SPHEREFIT_NOT_FOUND);
    OK(spherefit_list_number(tank, 0, 1, "damage", &damage));
    OK(spherefit_list_flag(tank, 0, 1, "burns", &burns));
    OK(spherefit_list_text(tank, 0, 1, "sound", &sound));
    CHECK(damage == 0.5 && burns == 0 && !strcmp(sound, "clang"));

    spherefit_line lines[2];
    size_t count = 0;
    OK(spherefit_list_debug_lines(tank, 0, NULL, lines, 2, &count));
    CHECK(count == 3 * 72 && lines[1].rgba[2] == 3 && lines[1].rgba[3] == 255);
    IS(hypotf(lines[1].from.x, lines[1].from.y), 1);
    spherefit_list_free(tank);
}

static void findsHits(void) {
    spherefit_list* tank = newTank();
    static spherefit_hit hits[300];
    size_t count = 0;
    const spherefit_query bullet = spherefit_ray_up_to(alongHull.a, alongHull.b, 28);
    for (size_t room = 1; room <= 300; room += 299) {
        OK(spherefit_list_hits(tank, &bullet, NULL, hits, room, &count));
        CHECK(count == (room == 1 ? 1U : 2U) && hits[0].part == 0 && hits[0].shape == 1 && hits[0].target == 0);
        CHECK(!strcmp(hits[0].shape_name, "Front") && !strcmp(hits[0].zone_name, "armour"));
        CHECK(hits[0].distance == 7 && hits[0].fraction == 0.25F && hits[0].point.z == 3 && hits[0].normal.z == 1);
    }

    const spherefit_query mixed[4] = {alongHull,
                                      {SPHEREFIT_BULLET, {9, 0, 0}, {8, 0, 0}, 1},
                                      {SPHEREFIT_SPHERE, {0, 6.5F, 0}, {0, 0, 0}, 1},
                                      {SPHEREFIT_CAPSULE, {-9, 0, -3.5F}, {9, 0, -3.5F}, 0.75F}};
    OK(spherefit_list_closest_hits(tank, mixed, NULL, hits, 4));
    CHECK(hits[0].distance == 7 && hits[1].part == SPHEREFIT_NONE && hits[1].target == SPHEREFIT_NONE);
    CHECK(hits[2].part == 1 && hits[2].distance == -0.5F && hits[3].shape == 0 && hits[3].distance == -0.25F);

    spherefit_options options = {.once_per = SPHEREFIT_PER_ZONE};
    CHECK(countHits(tank, alongHull, &options) == 1);
    const spherefit_query blast = {SPHEREFIT_SPHERE, {0, 0, 0}, {0, 0, 0}, 9};
    const char* names[4] = {"Gun", "armour", "Gun", "armour"};
    const size_t passing[4] = {1, 2, 2, 1};
    for (uint32_t rule = SPHEREFIT_ONLY_PART; rule <= SPHEREFIT_SKIP_ZONE; ++rule) {
        spherefit_filter* filter = NULL;
        OK(spherefit_filter_create(&filter));
        OK(spherefit_filter_add(filter, rule, names[rule]));
        options = (spherefit_options){.filter = filter};
        CHECK(countHits(tank, blast, &options) == passing[rule]);
        OK(spherefit_list_closest_hits(tank, mixed, &options, hits, 1));
        CHECK((hits[0].part == 0) == (passing[rule] == 2));
        spherefit_filter_free(filter);
    }
    OK(spherefit_list_switch_part(tank, 0, 0));
    CHECK(countHits(tank, blast, NULL) == 1);
    spherefit_list_free(tank);
}

static void followsBonesAndTime(void) {
    spherefit_list* tank = newTank();
    const char* names[2] = {"wheel", "hull_1"};
    uint32_t bone = 0;
    OK(spherefit_list_bind(tank, names, 2, 0, NULL));
    OK(spherefit_list_bone_of_part(tank, 1, &bone));
    CHECK(bone == SPHEREFIT_NONE);
    OK(spherefit_list_bind(tank, names, 2, SPHEREFIT_FOLLOW_ANCESTORS | SPHEREFIT_MATCH_REWRITTEN_NAMES, NULL));
    OK(spherefit_list_bone_of_part(tank, 1, &bone));
    CHECK(bone == 1);

    const float rows[2][12] = {{0}, {1, 0, 0, 100, 0, 1, 0, 0, 0, 0, 1, 0}};
    const spherefit_matrices bones = {rows[0], 2, sizeof rows[0], SPHEREFIT_ROWS};
    OK(spherefit_list_keep_poses(tank, 2));
    OK(spherefit_list_record(tank, 10));
    moveTo(tank, 0, 0, 0, &bones);
    OK(spherefit_list_record(tank, 11));
    const spherefit_query mine = {SPHEREFIT_SPHERE, {25, 5, 0}, {0, 0, 0}, 0};
    spherefit_options options = {.flags = SPHEREFIT_HAS_TIME, .time = 10.25};
    CHECK(countHits(tank, mine, NULL) == 0 && countHits(tank, mine, &options) == 1);
    options.time = 10;
    options.duration = 1;
    spherefit_hit hit;
    size_t count = 0;
    OK(spherefit_list_hits(tank, &mine, &options, &hit, 1, &count));
    CHECK(count == 1 && hit.part == 1);
    IS(hit.fraction, 0.24F);
    spherefit_list_free(tank);
}

static void knowsBoxes(void) {
    const char text[] =
        "{\"format\": \"spherefit\", \"version\": 3, \"parts\": [{\"name\": \"Crate\","
        " \"defaultSphere\": {\"center\": [0, 0, 0], \"radius\": 4},"
        " \"spheres\": [{\"subdivision\": [0.5, 0.5, 0.5], \"box\": [0.25, 0.5, 0.75]}]}]}";
    spherefit_list* crate = NULL;
    OK(spherefit_list_parse(text, sizeof text - 1, &crate));
    moveTo(crate, 0, 0, 1, NULL);
    spherefit_shape shape;
    OK(spherefit_list_shape(crate, 0, 0, NULL, &shape));
    CHECK(shape.kind == SPHEREFIT_BOX && shape.a.z == 1 && shape.b.y == 2 && shape.rotation[3] == 1);

    spherefit_hit hit;
    size_t count = 0;
    OK(spherefit_list_hits(crate, &alongHull, NULL, &hit, 1, &count));
    CHECK(count == 1 && hit.distance == 6 && hit.normal.z == 1);
    const spherefit_shape turned = {SPHEREFIT_BOX, {2.5F, 0, 0}, {0.5F, 2, 0.5F}, 0, {0, 0, 1, 1}};
    OK(spherefit_list_hits_with_shape(crate, &turned, NULL, &hit, 1, &count));
    CHECK(count == 1 && hit.distance == -0.5F && hit.normal.x == 1);
    spherefit_list_free(crate);
}

static void searchesManyLists(void) {
    spherefit_list* first = newTank();
    spherefit_list* second = NULL;
    OK(spherefit_list_copy(first, &second));
    moveTo(second, 0, 0, -5.5F, NULL);
    const spherefit_list* targets[3] = {first, NULL, second};
    const uint32_t teams[3] = {1, 1, 2};
    spherefit_broad_phase* phase = NULL;
    OK(spherefit_broad_phase_create(&phase));
    OK(spherefit_broad_phase_update(phase, targets, teams, 3));

    spherefit_hit hits[8];
    size_t count = 0;
    OK(spherefit_broad_phase_hits(phase, &alongHull, NULL, hits, 8, &count));
    CHECK(count == 4 && hits[2].target == 2 && hits[2].distance == 12.5F);
    const spherefit_query shots[3] = {alongHull, alongHull, alongHull};
    const spherefit_options options[3] = {
        {.flags = 0}, {.flags = SPHEREFIT_HAS_SHOOTER, .shooter = 0}, {.flags = SPHEREFIT_HAS_TEAMS, .teams = 4}};
    OK(spherefit_broad_phase_closest_of_each(phase, shots, options, sizeof *options, hits, 3));
    CHECK(hits[0].target == 0 && hits[1].target == 2 && hits[2].target == SPHEREFIT_NONE);

    OK(spherefit_broad_phase_pairs(phase, NULL, 1, hits, 8, &count));
    CHECK(count == 1 && hits[0].target == 2 && hits[0].other_target == 0 && hits[0].shape == 1);
    CHECK(hits[0].other_part == 0 && hits[0].other_shape == 0 && hits[0].distance == -0.5F);
    OK(spherefit_list_hits_with_list(first, second, NULL, hits, 8, &count));
    CHECK(count == 1 && hits[0].shape == 0 && hits[0].other_shape == 1 && hits[0].other_target == SPHEREFIT_NONE);

    spherefit_broad_phase_free(phase);
    spherefit_list_free(first);
    CHECK(countHits(second, alongHull, NULL) == 2);
    spherefit_list_free(second);
}

/// This program has no manifest, so on Windows its own code page is not UTF-8. The build puts the file where it runs.
static void takesPathsAsUtf8(void) {
    spherefit_list* list = NULL;
    OK(spherefit_list_load("Jäger 戰機.spheres.json", &list));
    spherefit_list_free(list);
    CHECK(spherefit_list_load("沒有 ß.spheres.json", &list) == SPHEREFIT_NOT_FOUND);
    CHECK(strstr(spherefit_last_error(), "沒有 ß.spheres.json"));
    CHECK(spherefit_list_load("J\xE4ger.spheres.json", &list) != SPHEREFIT_OK && list == NULL);
}

static void saysWhatIsWrong(void) {
    spherefit_list* tank = newTank();
    spherefit_list* none = tank;
    CHECK(spherefit_list_load("gone.spheres.json", &none) == SPHEREFIT_NOT_FOUND && none == NULL);
    CHECK(strstr(spherefit_last_error(), "gone.spheres.json"));
    CHECK(spherefit_list_load(".", &none) == SPHEREFIT_UNREADABLE);
    CHECK(spherefit_list_parse(tankSpec, 50, &none) == SPHEREFIT_BAD_SPEC);
    CHECK(spherefit_list_parse(NULL, 0, &none) == SPHEREFIT_BAD_SPEC);
    const char newer[] = "{\"format\": \"spherefit\", \"version\": 99}";
    CHECK(spherefit_list_parse(newer, sizeof newer - 1, &none) == SPHEREFIT_NEWER_SPEC);
    CHECK(spherefit_list_keep_poses(tank, SIZE_MAX) == SPHEREFIT_OUT_OF_MEMORY);

    spherefit_hit hit;
    size_t count = 1;
    double number = 0;
    const float matrix[16] = {0};
    const spherefit_matrices strideInFloats = {matrix, 1, 16, SPHEREFIT_COLUMNS};
    const spherefit_query unknown = {.kind = 9};
    const spherefit_options timeWithoutFlag = {.time = 3};
    REFUSED(spherefit_list_hits(NULL, &alongHull, NULL, &hit, 1, &count), "spherefit_list_hits: `list` is null");
    CHECK(count == 0);
    REFUSED(spherefit_list_hits(tank, &alongHull, NULL, NULL, 1, &count), "`hits` is null");
    REFUSED(spherefit_list_hits(tank, &unknown, NULL, &hit, 1, &count), "kind");
    REFUSED(spherefit_list_hits(tank, &alongHull, &timeWithoutFlag, &hit, 1, &count), "SPHEREFIT_HAS_TIME");
    REFUSED(spherefit_list_place(tank, matrix, &strideInFloats), "in bytes");
    REFUSED(spherefit_list_switch_part(tank, 2, 0), "no such part");
    REFUSED(spherefit_list_number(tank, 1, 1, "damage", &number), "no such shape");
    REFUSED(spherefit_list_record(tank, 0), "keeps no poses");
    CHECK(countHits(tank, alongHull, NULL) == 2);
    spherefit_list_free(tank);
    spherefit_list_free(NULL);
}

static void measuresExitsAndGaps(void) {
    spherefit_list* tank = newTank();
    spherefit_list* other = newTank();
    spherefit_zone zone;
    spherefit_hit hit;
    spherefit_exit leaving;
    size_t count = 0;
    OK(spherefit_list_zones(tank, &zone, 1, &count));
    CHECK(count == 1 && strcmp(zone.name, "armour") == 0 && zone.rgba[2] == 3);

    const spherefit_options byZone = {.once_per = SPHEREFIT_PER_ZONE};
    OK(spherefit_list_hits(tank, &alongHull, &byZone, &hit, 1, &count));
    OK(spherefit_list_exit(tank, &alongHull, &byZone, &hit, &leaving));
    CHECK(leaving.distance == 13 && leaving.thickness == 4 && leaving.point.z == -3);

    OK(spherefit_list_keep_poses(other, 2));
    moveTo(other, 9, 0, 0, NULL);
    OK(spherefit_list_record(other, 0));
    moveTo(other, 99, 0, 0, NULL);
    const spherefit_options rewound = {.flags = SPHEREFIT_HAS_TIME};
    const spherefit_options blast = {.flags = SPHEREFIT_HAS_REACH | SPHEREFIT_HAS_OTHER, .reach = 8, .other = &rewound};
    OK(spherefit_list_hits_with_part(tank, other, 1, &blast, &hit, 1, &count));
    CHECK(count == 1 && hit.part == 1 && hit.other_part == 1 && hit.distance == 7);
    REFUSED(spherefit_list_hits_with_part(tank, other, 2, NULL, &hit, 1, &count), "no such part");
    REFUSED(spherefit_list_closest_of_each(tank, &alongHull, &blast, 1, &hit, 1), "stride");

    static unsigned char state[20000];
    OK(spherefit_list_save_state(other, state, sizeof state, &count));
    moveTo(other, 0, 0, 0, NULL);
    OK(spherefit_list_restore_state(other, state, count));
    CHECK(countHits(other, alongHull, NULL) == 0);
    REFUSED(spherefit_list_restore_state(tank, state, count), "another number of poses");
    spherefit_list_free(tank);
    spherefit_list_free(other);
}

/// The example's robot punches another, which blocks, dodges or stands.
static void playsBakedClipsAndStrikes(void) {
    spherefit_list* robots[2] = {NULL, NULL};
    spherefit_broad_phase* phase = NULL;
    uint32_t punch = 0;
    uint32_t head = 0;
    size_t count = 0;
    OK(spherefit_list_load("robot.spheres.json", &robots[0]));
    CHECK(spherefit_list_load_clips(robots[0], "robot.spheres.json") == SPHEREFIT_BAD_SPEC);
    OK(spherefit_list_load_clips(robots[0], "robot.clips"));
    OK(spherefit_list_clips(robots[0], NULL, 0, &count));
    CHECK(count == 4 && spherefit_list_find_clip(robots[0], "Kick", &punch) == SPHEREFIT_NOT_FOUND);
    OK(spherefit_list_find_clip(robots[0], "Punch", &punch));
    OK(spherefit_list_find_joint(robots[0], "head", &head));
    OK(spherefit_list_keep_poses(robots[0], 2));
    OK(spherefit_list_copy(robots[0], &robots[1]));
    OK(spherefit_broad_phase_create(&phase));

    const float worlds[2][16] = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1},
                                 {-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0.9F, 1}};
    const char* answers[3] = {"Walk", "Block", "Dodge"};
    const spherefit_turn nod = {head, 10, {1, 0, 0}};
    for (int round = 0; round < 3; ++round) {
        spherefit_playing clips[2] = {{.clip = punch}, {.flags = SPHEREFIT_LOOPS}};
        OK(spherefit_list_find_clip(robots[1], answers[round], &clips[1].clip));
        size_t landed = 0;
        spherefit_strike strike = {.is_blocked = 0};
        for (int tick = 0; tick < 18; ++tick) {
            for (int one = 0; one < 2; ++one) {
                clips[one].time = tick / 20.0;
                OK(spherefit_list_play(robots[one], worlds[one], &clips[one], 1, &nod, 1, 0));
                OK(spherefit_list_record(robots[one], clips[one].time));
            }
            OK(spherefit_broad_phase_update(phase, (const spherefit_list* const*)robots, NULL, 2));
            OK(spherefit_broad_phase_strike(phase, robots[0], 0, NULL, &strike, 1, &count));
            landed += count;
        }
        double damage = 20;
        if (landed > 0) OK(spherefit_strike_number(robots[0], &strike, "damage", &damage));
        CHECK(landed == (round < 2) && strike.is_blocked == (round == 1) && damage == 20);
    }

    spherefit_set guard;
    const spherefit_clip_span blocking = {"Block", 0.4, 0.5, 0};
    OK(spherefit_list_apply_windows(robots[0], &blocking, 1));
    OK(spherefit_list_find_set(robots[0], "guard", &guard));
    CHECK(guard.role == SPHEREFIT_BLOCK && guard.is_live);
    OK(spherefit_list_switch_sets(robots[0], 1, 0));
    OK(spherefit_list_set_of(robots[0], 0, 0, &guard));
    CHECK(strcmp(guard.name, "body") == 0 && !guard.is_live);
    OK(spherefit_list_sets(robots[0], NULL, 0, &count));
    CHECK(count == 3);
    const spherefit_playing weightWithoutFlag = {.weight = 1};
    spherefit_vec3 travel;
    REFUSED(spherefit_list_root_travel(robots[0], &weightWithoutFlag, &travel), "SPHEREFIT_HAS_WEIGHT");
    spherefit_broad_phase_free(phase);
    spherefit_list_free(robots[0]);
    spherefit_list_free(robots[1]);
}

int main(void) {
    char version[16];
    snprintf(version, sizeof version, "%d.%d.%d", SPHEREFIT_VERSION_NUMBER / 10000,
             SPHEREFIT_VERSION_NUMBER / 100 % 100, SPHEREFIT_VERSION_NUMBER % 100);
    CHECK(strcmp(version, spherefit_version()) == 0);
    measuresExitsAndGaps();
    playsBakedClipsAndStrikes();
    readsPartsAndProperties();
    findsHits();
    followsBonesAndTime();
    knowsBoxes();
    searchesManyLists();
    takesPathsAsUtf8();
    saysWhatIsWrong();
    return failures == 0 ? 0 : 1;
}
