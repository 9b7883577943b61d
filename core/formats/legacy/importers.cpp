// Tells the two legacy formats apart, and matches what they hold to a model's parts.
#include "formats/legacy/importers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <map>

#include "formats/legacy/legacy.hpp"
#include "spherefit/file_text.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::formats {
namespace {

using Kind = LegacyProblem::Kind;

/// A mesh goes by its node's name, as in XNA, or else by its part's.
class MeshNames {
public:
    explicit MeshNames(const Spec& spec) {
        Parts byPartName;
        for (const PartSpec& part : spec.parts) {
            const std::string name = nodeName(part.node);
            parts_[name].push_back(shown_.size());
            byPartName[part.name].push_back(shown_.size());
            shown_.push_back(name.empty() ? part.name : name);
        }
        parts_.merge(byPartName);
    }

    const std::vector<std::size_t>& partsCalled(const std::string& name) { return parts_[name]; }
    const std::vector<std::string>& shown() const { return shown_; }

private:
    using Parts = std::map<std::string, std::vector<std::size_t>>;
    Parts parts_;
    std::vector<std::string> shown_;
};

void assign(LegacyPart& source, PartSpec& part) {
    part.color = source.color.value_or(part.color);
    part.spheres = std::move(source.spheres);
}

void bindByPosition(LegacyModel legacy, Import& result) {
    std::vector<PartSpec>& parts = result.spec.parts;
    MeshNames names(result.spec);
    if (legacy.parts.size() != parts.size())
        throw LegacyError({.kind = Kind::CountMismatch,
                           .line = legacy.line,
                           .found = fmt::to_string(legacy.parts.size()),
                           .expected = fmt::to_string(parts.size()),
                           .meshNames = names.shown()});
    for (std::size_t index = 0; index < parts.size(); ++index) {
        assign(legacy.parts[index], parts[index]);
        result.givenParts.push_back(index);
        const std::optional<std::string>& name = legacy.parts[index].name;
        if (!name || *name == parts[index].name) continue;
        const std::vector<std::size_t>& namesakes = names.partsCalled(*name);
        if (!namesakes.empty() && !std::ranges::binary_search(namesakes, index))
            result.warnings.push_back({ImportWarning::Kind::NameOutOfOrder, *name});
        parts[index].name = *name;
    }
}

void bindByName(LegacyModel legacy, Import& result) {
    std::vector<PartSpec>& parts = result.spec.parts;
    MeshNames names(result.spec);
    std::vector<bool> mentioned(parts.size(), false);
    for (LegacyPart& source : legacy.parts) {
        const std::string& name = source.name.value();
        const std::vector<std::size_t>& namesakes = names.partsCalled(name);
        if (namesakes.empty())
            throw LegacyError(
                {.kind = Kind::UnknownName, .line = source.line, .found = name, .meshNames = names.shown()});
        const auto next = std::ranges::find_if(namesakes, [&](std::size_t index) { return !mentioned[index]; });
        if (next == namesakes.end()) refuse(Kind::NameTooOften, source.line, name, fmt::to_string(namesakes.size()));
        mentioned[*next] = true;
        assign(source, parts[*next]);
        result.givenParts.push_back(*next);
    }
    for (std::size_t index = 0; index < parts.size(); ++index)
        if (!mentioned[index]) result.warnings.push_back({ImportWarning::Kind::PartNotMentioned, parts[index].name});
    if (legacy.scaleModifier) result.warnings.push_back({ImportWarning::Kind::ScaleIgnored, *legacy.scaleModifier});
}

void refuseConflictMarkers(std::string_view text) {
    const std::size_t end = text.starts_with("<<<<<<<") ? 0 : text.find("\n<<<<<<<");
    if (end == std::string_view::npos) return;
    refuse(Kind::ConflictMarkers, 1 + static_cast<int>(std::ranges::count(text.substr(0, end + 1), '\n')));
}

[[noreturn]] void refuseAsTooLarge() {
    refuse(Kind::TooLarge, 0, {}, fmt::to_string(mostLegacyBytes >> 20));
}

std::string bytesOf(const std::filesystem::path& file) {
    FileContents contents = readFile(file, mostLegacyBytes);
    if (contents.isMissing()) refuse(Kind::NotFound, 0);
    if (contents.failure == std::errc::file_too_large) refuseAsTooLarge();
    if (!contents) refuse(Kind::Unreadable, 0, contents.failure.message());
    return std::move(contents.bytes);
}

} // namespace

Import importLegacy(std::string_view text, Spec base) {
    if (text.size() > mostLegacyBytes) refuseAsTooLarge();
    const std::string decoded = plainText(text);
    const std::size_t start = decoded.find_first_not_of(" \t\n");
    if (start == std::string::npos) refuse(Kind::Empty, 0);
    refuseConflictMarkers(decoded);

    Import result{std::move(base), decoded[start] == '<' ? LegacyFormat::MeshInfo : LegacyFormat::CSharpArrays};
    if (result.format == LegacyFormat::MeshInfo)
        bindByName(readMeshInfo(decoded), result);
    else
        bindByPosition(readArrays(decoded), result);
    return result;
}

Import importLegacyFile(const std::filesystem::path& file, Spec base) {
    try {
        return importLegacy(bytesOf(file), std::move(base));
    } catch (LegacyError& error) {
        error.problem.file = file;
        throw LegacyError(std::move(error.problem));
    }
}

} // namespace spherefit::formats
