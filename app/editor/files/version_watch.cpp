#include "editor/files/version_watch.hpp"

#include "authoring/keys/tool_keys.hpp"
#include "editor/text/messages.hpp"
#include "spherefit/spec_version.hpp"

namespace spherefit::editor {

VersionWatch::VersionWatch(const Document& document, Notices& notices) : document_(document), notices_(notices) {
    connect(&document, &Document::wasReset, this, [this] {
        opened_ = document_.spec();
        version_ = formatVersionOf(opened_);
        renamed_.clear();
        notices_.dismiss(Notice::Topic::Version);
    });
    connect(&document, &Document::historyChanged, this, &VersionWatch::look);
}

void VersionWatch::look() {
    const Spec& spec = document_.committedSpec();
    const int before = std::exchange(version_, formatVersionOf(spec));
    if (version_ < before) notices_.dismiss(Notice::Topic::Version);
    QStringList lines;
    if (version_ > before)
        lines << Text::tr(
            "With capsules or zones this is saved as a version 2 spec. A game built with SphereFit 1.0 refuses "
            "those: update its runtime, or export again.");
    const std::size_t told = std::exchange(renamed_, authoring::keysSetAside(spec, opened_)).size();
    if (renamed_.size() > told)
        lines << Text::tr("Your own keys that SphereFit uses too will be called %1.").arg(listOf(renamed_));
    if (!lines.isEmpty()) notices_.post(Notice::Topic::Version, {lines.join(' ')});
}

} // namespace spherefit::editor
