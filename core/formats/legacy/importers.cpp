// Tells the two legacy formats apart, and matches what they hold to a model's parts.
#include "formats/legacy/importers.hpp"

#include <algorithm>
#include <map>

#include "formats/legacy/legacy.hpp"
#include "model/text.hpp"
#include "spherefit/file_text.hpp"
#include "spherefit/node_path.hpp"

namespace spherefit::formats {
namespace {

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

    [[noreturn]] void refuseAndList(int line, const Message& why) const {
        refuse(line,
               Message::joined(
                   {why, shown_.empty() ? Message() : Message::tr("Its meshes: %1").arg(model::listOfNames(shown_))}));
    }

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
        names.refuseAndList(
            legacy.line,
            Message::tr("Lists of spheres: %1, but meshes in the model: %2.").arg(legacy.parts.size(), parts.size()));
    for (std::size_t index = 0; index < parts.size(); ++index) {
        assign(legacy.parts[index], parts[index]);
        result.givenParts.push_back(index);
        const std::optional<std::string>& name = legacy.parts[index].name;
        if (!name || *name == parts[index].name) continue;
        const std::vector<std::size_t>& namesakes = names.partsCalled(*name);
        if (!namesakes.empty() && !std::ranges::binary_search(namesakes, index))
            result.warnings.push_back(
                {Message::tr("The arrays go by position, but the model has its mesh “%1” at another one.").arg(*name)});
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
            names.refuseAndList(source.line, Message::tr("The model has no mesh called “%1”.").arg(excerpt(name)));
        const auto next = std::ranges::find_if(namesakes, [&](std::size_t index) { return !mentioned[index]; });
        if (next == namesakes.end())
            refuse(source.line, Message::tr("The mesh “%1” is named more often than the model has it (%2).")
                                    .arg(excerpt(name), namesakes.size()));
        mentioned[*next] = true;
        assign(source, parts[*next]);
        result.givenParts.push_back(*next);
    }
    for (std::size_t index = 0; index < parts.size(); ++index)
        if (!mentioned[index])
            result.warnings.push_back(
                {Message::tr("%1 is not mentioned, and keeps its spheres.").arg(parts[index].name)});
    if (legacy.scaleModifier)
        result.warnings.push_back(
            {Message::tr("The scaleModifier %1 is ignored, since percentages do not depend on it.")
                 .arg(*legacy.scaleModifier)});
}

void refuseConflictMarkers(std::string_view text) {
    const std::size_t end = text.starts_with("<<<<<<<") ? 0 : text.find("\n<<<<<<<");
    if (end == std::string_view::npos) return;
    refuse(1 + static_cast<int>(std::ranges::count(text.substr(0, end + 1), '\n')),
           Message::tr("It holds the conflict markers of an unfinished merge."));
}

[[noreturn]] void refuseAsTooLarge() {
    refuse(0, Message::tr("The file is larger than %1 MiB.").arg(mostLegacyBytes >> 20));
}

std::string bytesOf(const std::filesystem::path& file) {
    FileContents contents = readFile(file, mostLegacyBytes);
    if (contents.isMissing()) refuse(0, Message::tr("The file does not exist."));
    if (contents.failure == std::errc::file_too_large) refuseAsTooLarge();
    if (!contents) refuse(0, Message::tr("The file cannot be read: %1").arg(contents.failure.message()));
    return std::move(contents.bytes);
}

} // namespace

Import importLegacy(std::string_view text, Spec base) {
    if (text.size() > mostLegacyBytes) refuseAsTooLarge();
    const std::string decoded = plainText(text);
    const std::size_t start = decoded.find_first_not_of(" \t\n");
    if (start == std::string::npos) refuse(0, Message::tr("The file is empty."), LegacyError::Kind::Foreign);
    refuseConflictMarkers(decoded);

    Import result{std::move(base)};
    if (decoded[start] == '<')
        bindByName(readMeshInfo(decoded), result);
    else
        bindByPosition(readArrays(decoded), result);
    return result;
}

Import importLegacyFile(const std::filesystem::path& file, Spec base) {
    try {
        return importLegacy(bytesOf(file), std::move(base));
    } catch (const LegacyError& error) {
        throw LegacyError(Failure(file, error.cause, error.line), error.kind);
    }
}

} // namespace spherefit::formats
