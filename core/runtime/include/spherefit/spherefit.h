// SphereFit's runtime for C99, and for any language that can call C. The rules are those of the C++ headers and of
// docs/conventions.md, and the answers are the same to the bit.
//
// Text is UTF-8 and ends with a zero. A struct of options that is all zeros, or a null pointer to one, means the
// defaults. An array may be null if its count is 0. A null handle is an error, except to a function that frees. Any
// number of threads may use the const handles at once. No query allocates, unless it has room for more than 256 hits.
#ifndef SPHEREFIT_SPHEREFIT_H
#define SPHEREFIT_SPHEREFIT_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SPHEREFIT_BUILDING_C_API)
#define SPHEREFIT_API __declspec(dllexport)
#elif defined(_WIN32)
#define SPHEREFIT_API __declspec(dllimport)
#else
#define SPHEREFIT_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// Of this header, such as 10200 for 1.2.0. A struct never changes, except that options may grow at their end.
#define SPHEREFIT_VERSION_NUMBER 10200

/// In place of an index: none.
#define SPHEREFIT_NONE 0xFFFFFFFFU

/// A call that fails changes no handle, and sets the handle or the count that it would have given to null or 0.
typedef enum spherefit_status {
    SPHEREFIT_OK = 0,
    SPHEREFIT_INVALID_ARGUMENT = 1,
    SPHEREFIT_NOT_FOUND = 2, ///< A file, a name or a property.
    SPHEREFIT_UNREADABLE = 3,
    SPHEREFIT_BAD_SPEC = 4, ///< Or bad baked clips, or another spec's.
    SPHEREFIT_NEWER_SPEC = 5,
    SPHEREFIT_OUT_OF_MEMORY = 6
} spherefit_status;

/// One line of English on the last call of this thread that failed. It holds until the next one does.
SPHEREFIT_API const char* spherefit_last_error(void);

/// Such as "1.1.0".
SPHEREFIT_API const char* spherefit_version(void);

typedef struct spherefit_vec3 {
    float x, y, z;
} spherefit_vec3;

// Lists

/// One placed instance of a spec.
typedef struct spherefit_list spherefit_list;

SPHEREFIT_API spherefit_status spherefit_list_load(const char* path, spherefit_list** list);
SPHEREFIT_API spherefit_status spherefit_list_parse(const char* text, size_t size, spherefit_list** list);

/// Another instance, which shares the spec. Either may be freed first.
SPHEREFIT_API spherefit_status spherefit_list_copy(const spherefit_list* original, spherefit_list** list);
SPHEREFIT_API void spherefit_list_free(spherefit_list* list);

/// The text in it, and in a hit or a property, holds while any list that shares the spec lives.
typedef struct spherefit_part {
    const char* name;
    const char* node;
    const char* zone; ///< Empty without one.
    uint32_t shape_count;
    int32_t is_on;
} spherefit_part;

SPHEREFIT_API spherefit_status spherefit_list_part_count(const spherefit_list* list, uint32_t* count);
SPHEREFIT_API spherefit_status spherefit_list_part(const spherefit_list* list, uint32_t part, spherefit_part* about);
SPHEREFIT_API spherefit_status spherefit_list_find_part(const spherefit_list* list, const char* name, uint32_t* part);
SPHEREFIT_API spherefit_status spherefit_list_switch_part(spherefit_list* list, uint32_t part, int32_t on);

typedef struct spherefit_zone {
    const char* name;
    uint8_t rgba[4];
} spherefit_zone;

enum { SPHEREFIT_HURT = 1, SPHEREFIT_BLOCK = 2, SPHEREFIT_ATTACK = 4 };

typedef struct spherefit_set {
    const char* name;
    uint64_t bit;
    uint32_t role;
    int32_t is_live;
} spherefit_set;

/// Each of these writes the entries that fit, and sets `count` to how many there are in all. The body is a set too.
SPHEREFIT_API spherefit_status spherefit_list_zones(const spherefit_list* list, spherefit_zone* zones, size_t room,
                                                    size_t* count);
SPHEREFIT_API spherefit_status spherefit_list_sets(const spherefit_list* list, spherefit_set* sets, size_t room,
                                                   size_t* count);

SPHEREFIT_API spherefit_status spherefit_list_find_set(const spherefit_list* list, const char* name,
                                                       spherefit_set* set);
SPHEREFIT_API spherefit_status spherefit_list_set_of(const spherefit_list* list, uint32_t part, uint32_t shape,
                                                     spherefit_set* set);
SPHEREFIT_API spherefit_status spherefit_list_switch_sets(spherefit_list* list, uint64_t bits, int32_t on);

/// Each looks a property up on the window that is open now, the shape, its part, its set and its zone. It is
/// SPHEREFIT_NOT_FOUND, and `value` stays as it was, if the first that has the key has another type there, or if none
/// has it.
SPHEREFIT_API spherefit_status spherefit_list_number(const spherefit_list* list, uint32_t part, uint32_t shape,
                                                     const char* key, double* value);
SPHEREFIT_API spherefit_status spherefit_list_flag(const spherefit_list* list, uint32_t part, uint32_t shape,
                                                   const char* key, int32_t* value);
SPHEREFIT_API spherefit_status spherefit_list_text(const spherefit_list* list, uint32_t part, uint32_t shape,
                                                   const char* key, const char** value);

// Placing

enum {
    SPHEREFIT_COLUMNS = 0, ///< Sixteen floats with the translation at 12 to 14.
    SPHEREFIT_ROWS = 1     ///< Twelve or sixteen with the translation at 3, 7 and 11.
};

typedef struct spherefit_matrices {
    const float* first;
    size_t count;
    size_t stride; ///< In bytes; 0 means 64.
    uint32_t layout;
} spherefit_matrices;

enum { SPHEREFIT_FOLLOW_ANCESTORS = 1, SPHEREFIT_MATCH_REWRITTEN_NAMES = 2 };

/// Ties the parts to a skeleton, for this list and for later copies of it. `rest_pose` may be null.
SPHEREFIT_API spherefit_status spherefit_list_bind(spherefit_list* list, const char* const* bone_names, size_t count,
                                                   uint32_t flags, const spherefit_matrices* rest_pose);

/// SPHEREFIT_NONE for a part that keeps its rest pose.
SPHEREFIT_API spherefit_status spherefit_list_bone_of_part(const spherefit_list* list, uint32_t part, uint32_t* bone);

/// `world` is sixteen floats, as SPHEREFIT_COLUMNS. `bones` is in the order of the names that were bound, or before
/// that in the order of the parts. Null is the rest pose.
SPHEREFIT_API spherefit_status spherefit_list_place(spherefit_list* list, const float* world,
                                                    const spherefit_matrices* bones);

typedef struct spherefit_clip_span {
    const char* clip;
    double from; ///< In seconds.
    double to;
    double loop; ///< The clip's duration, if it loops.
} spherefit_clip_span;

/// For a game that plays the clips itself. There are at most 16 spans.
SPHEREFIT_API spherefit_status spherefit_list_apply_windows(spherefit_list* list, const spherefit_clip_span* spans,
                                                            size_t count);

// Baked clips

SPHEREFIT_API spherefit_status spherefit_list_load_clips(spherefit_list* list, const char* path);
SPHEREFIT_API spherefit_status spherefit_list_parse_clips(spherefit_list* list, const void* bytes, size_t size);

typedef struct spherefit_clip {
    const char* name; ///< It holds until the list loads other clips.
    double duration;
} spherefit_clip;

SPHEREFIT_API spherefit_status spherefit_list_clips(const spherefit_list* list, spherefit_clip* clips, size_t room,
                                                    size_t* count);
SPHEREFIT_API spherefit_status spherefit_list_find_clip(const spherefit_list* list, const char* name, uint32_t* clip);
SPHEREFIT_API spherefit_status spherefit_list_find_joint(const spherefit_list* list, const char* name, uint32_t* joint);

enum { SPHEREFIT_LOOPS = 1, SPHEREFIT_HAS_WEIGHT = 2, SPHEREFIT_HAS_BELOW = 4, SPHEREFIT_HAS_SINCE = 8 };

typedef struct spherefit_playing {
    uint32_t clip;
    uint32_t flags; ///< Also which of the last three count. It is an error if another is not 0.
    double time;
    float weight;
    uint32_t below;
    double since;
} spherefit_playing;

typedef struct spherefit_turn {
    uint32_t joint;
    float degrees;
    spherefit_vec3 axis; ///< All zeros for the swivel's.
} spherefit_turn;

enum { SPHEREFIT_WITHOUT_ROOT_MOTION = 1 };

/// There are at most 16 clips and 64 turns.
SPHEREFIT_API spherefit_status spherefit_list_play(spherefit_list* list, const float* world,
                                                   const spherefit_playing* blend, size_t count,
                                                   const spherefit_turn* turns, size_t turn_count, uint32_t flags);
SPHEREFIT_API spherefit_status spherefit_list_root_travel(const spherefit_list* list, const spherefit_playing* clip,
                                                          spherefit_vec3* travel);

// Recording

/// With null for `state` it only sets `size`. Otherwise it is an error if `room` is less than that.
SPHEREFIT_API spherefit_status spherefit_list_save_state(const spherefit_list* list, void* state, size_t room,
                                                         size_t* size);
SPHEREFIT_API spherefit_status spherefit_list_restore_state(spherefit_list* list, const void* state, size_t size);

SPHEREFIT_API spherefit_status spherefit_list_keep_poses(spherefit_list* list, size_t count);
SPHEREFIT_API spherefit_status spherefit_list_record(spherefit_list* list, double time);

typedef struct spherefit_line {
    spherefit_vec3 from;
    spherefit_vec3 to;
    uint8_t rgba[4];
} spherefit_line;

/// Writes the lines that fit, and sets `count` to how many there are in all. `time` is null for the present pose.
/// A circle has `segments` lines, or 24 for 0.
SPHEREFIT_API spherefit_status spherefit_list_debug_lines(const spherefit_list* list, int32_t segments,
                                                          const double* time, spherefit_line* lines, size_t room,
                                                          size_t* count);

// Queries

enum {
    SPHEREFIT_RAY = 0,     ///< From `a` in the direction `b`.
    SPHEREFIT_BULLET = 1,  ///< From `a` to `b`, with `radius`.
    SPHEREFIT_SPHERE = 2,  ///< At `a`, with `radius`.
    SPHEREFIT_CAPSULE = 3, ///< Between `a` and `b`, with `radius`.
    SPHEREFIT_BOX = 4      ///< Only in a spherefit_shape: at `a`, with the half sizes `b`, turned by `rotation`.
};

typedef struct spherefit_query {
    uint32_t kind;
    spherefit_vec3 a;
    spherefit_vec3 b;
    float radius;
} spherefit_query;

/// A sphere, a capsule or a box.
typedef struct spherefit_shape {
    uint32_t kind;
    spherefit_vec3 a;
    spherefit_vec3 b;
    float radius;
    float rotation[4]; ///< A quaternion of any length: x, y, z, w.
} spherefit_shape;

/// As it is placed, or with a `time` as it was recorded. Its radius, or each half size, is negative if it cannot be
/// hit.
SPHEREFIT_API spherefit_status spherefit_list_shape(const spherefit_list* list, uint32_t part, uint32_t shape,
                                                    const double* time, spherefit_shape* placed);

/// The bullet that is a ray with a length.
SPHEREFIT_API spherefit_query spherefit_ray_up_to(spherefit_vec3 origin, spherefit_vec3 direction, float length);

/// At first it passes every shape.
typedef struct spherefit_filter spherefit_filter;

enum { SPHEREFIT_ONLY_PART = 0, SPHEREFIT_ONLY_ZONE = 1, SPHEREFIT_SKIP_PART = 2, SPHEREFIT_SKIP_ZONE = 3 };

SPHEREFIT_API spherefit_status spherefit_filter_create(spherefit_filter** filter);
SPHEREFIT_API spherefit_status spherefit_filter_add(spherefit_filter* filter, uint32_t rule, const char* name);
SPHEREFIT_API void spherefit_filter_free(spherefit_filter* filter);

enum { SPHEREFIT_PER_SHAPE = 0, SPHEREFIT_PER_PART = 1, SPHEREFIT_PER_ZONE = 2, SPHEREFIT_PER_TARGET = 3 };
enum {
    SPHEREFIT_HAS_TIME = 1,
    SPHEREFIT_HAS_TEAMS = 2,
    SPHEREFIT_HAS_SHOOTER = 4,
    SPHEREFIT_HAS_REACH = 8,
    SPHEREFIT_HAS_ROLES = 16,
    SPHEREFIT_HAS_SETS = 32,
    SPHEREFIT_HAS_OTHER = 64
};

typedef struct spherefit_options {
    double time;
    double duration; ///< Above 0, the targets move for so long from `time` on.
    const spherefit_filter* filter;
    uint32_t flags; ///< Which of `time`, `teams` and `shooter` count. It is an error if another is not 0.
    uint32_t once_per;
    uint32_t teams;
    uint32_t shooter;

    /// Each from here on is read only if its flag is set.
    float reach;
    uint32_t roles;
    uint64_t sets;
    const struct spherefit_options* other; ///< The other side's filter, time, roles and sets.
} spherefit_options;

typedef struct spherefit_hit {
    const char* part_name;
    const char* shape_name;
    const char* zone_name; ///< Empty without one.
    uint32_t target;       ///< In a broad phase; otherwise 0. For a miss it is SPHEREFIT_NONE, like every index.
    uint32_t part;
    uint32_t shape;        ///< Within the part.
    uint32_t other_target; ///< Of a pair; otherwise SPHEREFIT_NONE.
    uint32_t other_part;   ///< Of a pair or against another list; otherwise SPHEREFIT_NONE.
    uint32_t other_shape;
    float distance;
    float fraction;
    spherefit_vec3 point;
    spherefit_vec3 normal;
} spherefit_hit;

/// Fills `hits` with the closest hits, closest first, and sets `count`. With room for one, it is the closest hit.
SPHEREFIT_API spherefit_status spherefit_list_hits(const spherefit_list* list, const spherefit_query* query,
                                                   const spherefit_options* options, spherefit_hit* hits, size_t room,
                                                   size_t* count);
SPHEREFIT_API spherefit_status spherefit_list_hits_with_shape(const spherefit_list* list, const spherefit_shape* shape,
                                                              const spherefit_options* options, spherefit_hit* hits,
                                                              size_t room, size_t* count);
SPHEREFIT_API spherefit_status spherefit_list_hits_with_list(const spherefit_list* list, const spherefit_list* other,
                                                             const spherefit_options* options, spherefit_hit* hits,
                                                             size_t room, size_t* count);

/// `part` is one of `other`'s, or SPHEREFIT_NONE for all.
SPHEREFIT_API spherefit_status spherefit_list_hits_with_part(const spherefit_list* list, const spherefit_list* other,
                                                             uint32_t part, const spherefit_options* options,
                                                             spherefit_hit* hits, size_t room, size_t* count);

typedef struct spherefit_exit {
    spherefit_vec3 point;
    float distance;
    float thickness;
} spherefit_exit;

/// Of a hit that this ray or bullet had on this list with these options, in a broad phase or not.
SPHEREFIT_API spherefit_status spherefit_list_exit(const spherefit_list* list, const spherefit_query* query,
                                                   const spherefit_options* options, const spherefit_hit* hit,
                                                   spherefit_exit* found);

/// Sets `hits[i]` to the closest hit of `queries[i]`, or to a miss.
SPHEREFIT_API spherefit_status spherefit_list_closest_hits(const spherefit_list* list, const spherefit_query* queries,
                                                           const spherefit_options* options, spherefit_hit* hits,
                                                           size_t count);

/// The same, where the options of query i lie `i * stride` bytes after the first. So with 0 they hold for all.
SPHEREFIT_API spherefit_status spherefit_list_closest_of_each(const spherefit_list* list,
                                                              const spherefit_query* queries,
                                                              const spherefit_options* first_options, size_t stride,
                                                              spherefit_hit* hits, size_t count);

// Many lists

typedef struct spherefit_broad_phase spherefit_broad_phase;

SPHEREFIT_API spherefit_status spherefit_broad_phase_create(spherefit_broad_phase** phase);
SPHEREFIT_API void spherefit_broad_phase_free(spherefit_broad_phase* phase);

/// Call it again before a query once a target is changed or freed. A null target is a gap. `teams` may be null.
/// Without enough memory it leaves no targets.
SPHEREFIT_API spherefit_status spherefit_broad_phase_update(spherefit_broad_phase* phase,
                                                            const spherefit_list* const* targets, const uint32_t* teams,
                                                            size_t count);

SPHEREFIT_API spherefit_status spherefit_broad_phase_hits(const spherefit_broad_phase* phase,
                                                          const spherefit_query* query,
                                                          const spherefit_options* options, spherefit_hit* hits,
                                                          size_t room, size_t* count);

SPHEREFIT_API spherefit_status spherefit_broad_phase_hits_with_shape(const spherefit_broad_phase* phase,
                                                                     const spherefit_shape* shape,
                                                                     const spherefit_options* options,
                                                                     spherefit_hit* hits, size_t room, size_t* count);
SPHEREFIT_API spherefit_status spherefit_broad_phase_hits_with_part(const spherefit_broad_phase* phase,
                                                                    const spherefit_list* other, uint32_t part,
                                                                    const spherefit_options* options,
                                                                    spherefit_hit* hits, size_t room, size_t* count);
SPHEREFIT_API spherefit_status spherefit_broad_phase_closest_of_each(const spherefit_broad_phase* phase,
                                                                     const spherefit_query* queries,
                                                                     const spherefit_options* first_options,
                                                                     size_t stride, spherefit_hit* hits, size_t count);

typedef struct spherefit_strike {
    spherefit_hit hit; ///< Its `other_part` and `other_shape` are the attacker's.
    double time;
    uint32_t window; ///< Among the spec's, or SPHEREFIT_NONE.
    int32_t is_blocked;
} spherefit_strike;

/// Of the options, `filter`, `teams` and `shooter` count. The targets are rewound by `lag`.
SPHEREFIT_API spherefit_status spherefit_broad_phase_strike(const spherefit_broad_phase* phase,
                                                            spherefit_list* attacker, double lag,
                                                            const spherefit_options* options, spherefit_strike* strikes,
                                                            size_t room, size_t* count);

/// As spherefit_list_number, for the attacker's shape in the window of that strike.
SPHEREFIT_API spherefit_status spherefit_strike_number(const spherefit_list* attacker, const spherefit_strike* strike,
                                                       const char* key, double* value);

/// A hit for each two targets that touch, of which the first is in the options' teams and the second in `other_teams`.
SPHEREFIT_API spherefit_status spherefit_broad_phase_pairs(const spherefit_broad_phase* phase,
                                                           const spherefit_options* options, uint32_t other_teams,
                                                           spherefit_hit* hits, size_t room, size_t* count);

#ifdef __cplusplus
}
#endif

#endif
