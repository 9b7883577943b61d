// Reads the subdivisions that existing XNA games hold, as C# arrays or as MeshInfo XML.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "spherefit/message.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::formats {

enum class LegacyFormat { CSharpArrays, MeshInfo };

constexpr std::size_t mostLegacyBytes = std::size_t{16} << 20;
constexpr std::size_t mostLegacyParts = 10'000;
constexpr std::size_t mostLegacySpheres = 100'000;

/// Why a text was refused. Each kind says what `found` and `expected` hold; neither holds words to translate.
struct LegacyProblem {
    enum class Kind {
        NotFound,
        Unreadable, ///< found: the system's words.
        Empty,
        TooLarge,         ///< expected: the most MiB.
        TooManyParts,     ///< expected: the most.
        TooManySpheres,   ///< expected: the most.
        ConflictMarkers,  ///< Of an unfinished merge.
        UnknownFormat,    ///< Neither a Vector4[][] with its values nor a MeshInfo element.
        SeveralModels,    ///< A second Vector4[][] or MeshInfo element.
        Syntax,           ///< expected: a piece of C# or XML. found: what stands there, empty at the end of the text.
        BadXml,           ///< found: the parser's words.
        MissingAttribute, ///< expected: its name.
        NotANumber,       ///< found: the text.
        AmbiguousNumber,  ///< found: such as "1,250", whose comma may mark decimals or thousands.
        NotPositive,      ///< found: the radius.
        NotAColor,        ///< found: the text.
        ListsDiffer,      ///< found: the count of names or colours. expected: that of the lists of spheres.
        CountMismatch,    ///< found: the count of the lists of spheres. expected: that of the model's parts.
        UnknownName,      ///< found: a mesh name that the model lacks.
        NameTooOften,     ///< found: a mesh name. expected: how many of the model's meshes have it.
    };

    Kind kind = Kind::UnknownFormat;
    std::filesystem::path file; ///< Empty for pasted text.
    int line = 0;               ///< From 1; 0 when the problem has no place.
    std::string found;
    std::string expected;
    std::vector<std::string> meshNames; ///< The model's, for CountMismatch and UnknownName.
};

class LegacyError : public Failure {
public:
    explicit LegacyError(LegacyProblem found);

    LegacyProblem problem;
};

struct ImportWarning {
    enum class Kind {
        PartNotMentioned, ///< The part `name` keeps the spheres that it had.
        NameOutOfOrder,   ///< Arrays bind by position, yet the model has a mesh called `name` at another one.
        ScaleIgnored,     ///< `name` is a scaleModifier other than 1; percentages do not depend on it.
    };

    Kind kind = Kind::PartNotMentioned;
    std::string name;

    Message message() const;

    bool operator==(const ImportWarning&) const = default;
};

struct Import {
    Spec spec;
    LegacyFormat format = LegacyFormat::CSharpArrays;
    std::vector<ImportWarning> warnings;
    std::vector<std::size_t> givenParts; ///< Those whose spheres come from the text.
};

/// Gives `base`, a spec with one part for each of the model's meshes, with the text's spheres, colours and names.
/// The text may be UTF-8, UTF-16 or Latin-1. Throws LegacyError.
Import importLegacy(std::string_view text, Spec base);

Import importLegacyFile(const std::filesystem::path& file, Spec base);

} // namespace spherefit::formats
