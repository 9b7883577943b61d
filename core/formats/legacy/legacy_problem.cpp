// The importers' refusals and warnings.
#include <fmt/format.h>
#include <utf8.h>

#include "formats/legacy/legacy.hpp"
#include "model/text.hpp"

namespace spherefit::formats {
namespace {

using Kind = LegacyProblem::Kind;

Message reasonOf(const LegacyProblem& problem) {
    const std::string& found = problem.found;
    const std::string& expected = problem.expected;
    switch (problem.kind) {
        case Kind::NotFound: return Message::tr("The file does not exist.");
        case Kind::Unreadable: return Message::tr("The file cannot be read: %1").arg(found);
        case Kind::Empty: return Message::tr("The file is empty.");
        case Kind::TooLarge: return Message::tr("The file is larger than %1 MiB.").arg(expected);
        case Kind::TooManyParts: return Message::tr("It has more than %1 parts.").arg(expected);
        case Kind::TooManySpheres: return Message::tr("It has more than %1 spheres.").arg(expected);
        case Kind::ConflictMarkers: return Message::tr("It holds the conflict markers of an unfinished merge.");
        case Kind::UnknownFormat: return Message::tr("This is neither a C# Vector4[][] array nor MeshInfo XML.");
        case Kind::SeveralModels: return Message::tr("It describes more than one model. Import one at a time.");
        case Kind::Syntax:
            return found.empty() ? Message::tr("Expected %1, found the end of the text.").arg(expected)
                                 : Message::tr("Expected %1, found “%2”.").arg(expected, found);
        case Kind::BadXml: return Message::tr("This is not valid XML: %1").arg(found);
        case Kind::MissingAttribute: return Message::tr("The attribute “%1” is missing.").arg(expected);
        case Kind::NotANumber: return Message::tr("Expected a finite number, found %1.").arg(found);
        case Kind::AmbiguousNumber: return Message::tr("The comma in %1 could mark decimals or thousands.").arg(found);
        case Kind::NotPositive: return Message::tr("Expected a number above 0, found %1.").arg(found);
        case Kind::NotAColor: return Message::tr("“%1” is not a known colour.").arg(found);
        case Kind::ListsDiffer:
            return Message::tr("Names or colours: %1, but lists of spheres: %2.").arg(found, expected);
        case Kind::CountMismatch:
            return Message::tr("Lists of spheres: %1, but meshes in the model: %2.").arg(found, expected);
        case Kind::UnknownName: return Message::tr("The model has no mesh called “%1”.").arg(found);
        case Kind::NameTooOften:
            return Message::tr("The mesh “%1” is named more often than the model has it (%2).").arg(found, expected);
    }
    return {};
}

} // namespace

LegacyError::LegacyError(LegacyProblem found)
    : Failure(found.file,
              Message::joined(
                  {reasonOf(found), found.meshNames.empty()
                                        ? Message()
                                        : Message::tr("Its meshes: %1").arg(model::listOfNames(found.meshNames))}),
              found.line),
      problem(std::move(found)) {}

Message ImportWarning::message() const {
    switch (kind) {
        case Kind::PartNotMentioned: return Message::tr("%1 is not mentioned, and keeps its spheres.").arg(name);
        case Kind::NameOutOfOrder:
            return Message::tr("The arrays go by position, but the model has its mesh “%1” at another one.").arg(name);
        case Kind::ScaleIgnored:
            return Message::tr("The scaleModifier %1 is ignored, since percentages do not depend on it.").arg(name);
    }
    return {};
}

void refuse(Kind kind, int line, std::string_view found, std::string expected) {
    constexpr std::size_t longest = 120;
    std::string shown(found.substr(0, longest));
    if (found.size() > longest) shown += "...";
    throw LegacyError(
        {.kind = kind, .line = line, .found = utf8::replace_invalid(shown), .expected = std::move(expected)});
}

void checkLimits(std::size_t parts, std::size_t spheres, int line) {
    if (parts > mostLegacyParts) refuse(Kind::TooManyParts, line, {}, fmt::to_string(mostLegacyParts));
    if (spheres > mostLegacySpheres) refuse(Kind::TooManySpheres, line, {}, fmt::to_string(mostLegacySpheres));
}

} // namespace spherefit::formats
