#include "editor/document/history.hpp"

namespace spherefit::editor {
namespace {

std::size_t bytesOf(const UnknownKeys& keys) {
    std::size_t bytes = 0;
    for (const auto& entry : keys) bytes += sizeof entry + entry.first.size() + entry.second.size();
    return bytes;
}

std::size_t bytesOf(const Properties& properties) {
    constexpr std::size_t perEntry = 128;
    std::size_t bytes = 0;
    for (const auto& [key, value] : properties.values) bytes += perEntry + key.size() + properties.text(key).size();
    return bytes;
}

std::size_t bytesOf(const Draft& draft) {
    const auto ofItem = [](const auto& item) {
        return sizeof item + item.name.size() + bytesOf(item.properties) + bytesOf(item.unknownKeys);
    };
    std::size_t bytes = sizeof draft + bytesOf(draft.spec.unknownKeys) + 2 * sizeof(Id) * draft.selection.size();
    for (const PartSpec& part : draft.spec.parts) {
        bytes += ofItem(part) + part.node.size() + bytesOf(part.unknownDefaultSphereKeys);
        for (const std::string& source : part.sources) bytes += sizeof(std::string) + source.size();
        for (const SphereSpec& sphere : part.spheres) bytes += ofItem(sphere);
    }
    return bytes;
}

} // namespace

void History::push(const QString& label, const Draft& before, const Draft& after, Merge merge) {
    while (canRedo()) dropLast();
    Step step{label,
              {canUndo() ? steps_.back().after.spec : std::make_shared<const Spec>(before.spec), before.selection},
              {std::make_shared<const Spec>(after.spec), after.selection},
              merge,
              bytesOf(after)};
    if (merge != Merge::Never && canUndo() && !isClean() && steps_.back().merge == merge && undoLabel() == label &&
        steps_.back().after.selection == after.selection) {
        step.before = steps_.back().before;
        dropLast();
    }
    if (*step.before.spec != after.spec) {
        bytes_ += step.bytes;
        steps_.push_back(std::move(step));
    }
    for (; bytes_ > mostBytes_ && steps_.size() > 1; steps_.pop_front()) {
        bytes_ -= steps_.front().bytes;
        clean_ = clean_ > 0U ? std::optional(*clean_ - 1) : std::nullopt;
    }
    done_ = steps_.size();
}

void History::dropLast() {
    bytes_ -= steps_.back().bytes;
    steps_.pop_back();
    if (clean_ > steps_.size()) clean_.reset();
}

void History::clear() {
    steps_.clear();
    bytes_ = done_ = 0;
    setClean(true);
}

} // namespace spherefit::editor
