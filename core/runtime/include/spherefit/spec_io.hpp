// Reading and writing specs. Bad input is a return value, so a game needs no exception handling.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "spherefit/spec.hpp"

namespace spherefit {

struct SpecError {
    /// Later releases may add kinds.
    enum class Kind {
        NotFound,
        Unreadable,
        Empty,
        Syntax,
        TooDeep,
        RepeatedKey,
        NotASpec,
        NewerVersion,
        MissingKey,
        NotAnObject,
        NotAList,
        NotText,
        NotAFlag,
        NotANumber,
        NotPositive,
        WrongLength,
        NotAColor,
        NotFlat,
        NotAChoice,
        NotUnicode,
        ConflictMarker,
        TooLarge,
        TooManyParts,
        TooManySpheres,
        TooManyKeys,
        TooManyValues,
        UnknownZone,
        RepeatedZone,
        ZeroRotation,
        BoxWithEnd,
        UnknownSet,
        RepeatedSet,
        TooManySets,
        TooManyWindows,
        BackwardWindow,
        Negative,
        // Of baked clips.
        NotClips,
        NewerClips,
        CutShort,
        Damaged,
        OtherSpec,
        TooMuchMotion,
    };

    Kind kind = Kind::Syntax;
    std::filesystem::path file; ///< Empty for parseSpec.
    int line = 0;               ///< From 1; 0 when the error has no place.
    int column = 0;
    std::string key;    ///< Such as "parts[1].spheres[0].subdivision".
    std::string detail; ///< The value that the kind speaks of: a key, a version, a limit, the system's words.

    /// One line of English with the file, the place and the cause.
    std::string message() const;
};

/// A spec, or why there is none. Test it before use, as with std::optional.
class [[nodiscard]] SpecResult {
public:
    SpecResult(Spec spec) : result_(std::move(spec)) {}
    SpecResult(SpecError error) : result_(std::move(error)) {}

    explicit operator bool() const { return std::holds_alternative<Spec>(result_); }
    const Spec& operator*() const& { return std::get<Spec>(result_); }
    Spec operator*() && { return std::get<Spec>(std::move(result_)); }
    const Spec* operator->() const { return &std::get<Spec>(result_); }
    const SpecError& error() const { return std::get<SpecError>(result_); }

private:
    std::variant<Spec, SpecError> result_;
};

/// Both take a spec as people save it: UTF-8, UTF-16 or UTF-32, with comments and trailing commas.
SpecResult loadSpec(const std::filesystem::path& file);
SpecResult parseSpec(std::string_view json);

/// The text of a spec file, the same in every locale. Parsing it and writing it again changes no byte. It has the
/// lowest version that can hold the spec.
std::string toJson(const Spec& spec);

} // namespace spherefit
