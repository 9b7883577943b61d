#include "editor/text/messages.hpp"

#include <QLocale>
#include <QRegularExpression>

namespace spherefit::editor {

QString describe(const Failure& failure) {
    QStringList lines;
    if (!failure.file.empty()) lines << toQt(failure.file);
    if (failure.column > 0)
        lines << Text::tr("Line %1, column %2").arg(failure.line).arg(failure.column);
    else if (failure.line > 0)
        lines << Text::tr("Line %1").arg(failure.line);
    return (lines << toQt(failure.cause)).join('\n');
}

QString describe(const std::exception_ptr& error) {
    try {
        std::rethrow_exception(error);
    } catch (const Failure& failure) {
        return describe(failure);
    } catch (const std::bad_alloc&) {
        return Text::tr("There is not enough memory.");
    } catch (const std::exception& failure) {
        return QString::fromUtf8(failure.what());
    }
}

QString describeInOneLine(const std::exception_ptr& error) {
    return describe(error).replace('\n', ": ");
}

QStringList linesOf(const operations::Notes& notes) {
    QStringList lines;
    for (const operations::Note& note : notes) lines << toQt(note.text);
    return lines;
}

Notice noticeOf(const operations::Notes& notes) {
    Notice notice = Notice::listing(linesOf(notes));
    notice.isWarning = std::ranges::count(notes, operations::Note::Level::Warning, &operations::Note::level) > 0;
    return notice;
}

Notice warningOf(const QString& headline, const std::exception_ptr& error) {
    return {headline + '\n' + describeInOneLine(error), true};
}

QString listOf(const std::set<std::string>& words) {
    QStringList list;
    for (const std::string& word : words) list << toQt(word);
    return list.join(", ");
}

QString unreachableText() {
    return Text::tr("No bullet can reach it first: other shapes hide it.");
}

QString wholePercent(double share) {
    return Text::tr("%1%").arg(std::lround(100.0 * share));
}

QString degreesText(double degrees) {
    return QLocale().toString(std::lround(degrees)) + "°";
}

QString nameOf(authoring::Outcome outcome) {
    switch (outcome) {
        case authoring::Outcome::Hit: return Text::tr("Hit");
        case authoring::Outcome::WrongZone: return Text::tr("Wrong zone");
        case authoring::Outcome::Phantom: return Text::tr("Phantom hit");
        case authoring::Outcome::Missed: return Text::tr("Missed hit");
        case authoring::Outcome::CleanMiss: return Text::tr("Clean miss");
    }
    return {};
}

QString nameOf(Side side) {
    switch (side) {
        case Side::Front: return Text::tr("Front");
        case Side::Back: return Text::tr("Back");
        case Side::Right: return Text::tr("Right");
        case Side::Left: return Text::tr("Left");
        case Side::Top: return Text::tr("Top");
        case Side::Bottom: return Text::tr("Bottom");
    }
    return {};
}

QString numberedName(ShapeKind kind, std::size_t number) {
    switch (kind) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: return Text::tr("Capsule %1").arg(number);
        case ShapeKind::Box: return Text::tr("Box %1").arg(number);
    }
    return Text::tr("Sphere %1").arg(number);
}

std::optional<std::size_t> numberInName(ShapeKind kind, const QString& name) {
    const std::size_t number = QRegularExpression("[0-9]+").match(name).captured().toULongLong();
    return name == numberedName(kind, number) ? std::optional(number) : std::nullopt;
}

QString nameOf(const PartSpec& part, std::size_t sphere) {
    const SphereSpec& spec = part.spheres[sphere];
    if (!spec.name.empty()) return toQt(spec.name);
    const bool isDefault = kindOf(spec) == ShapeKind::Sphere && spec.subdivision == SphereSpec().subdivision;
    return isDefault ? Text::tr("Default sphere") : numberedName(kindOf(spec), sphere + 1);
}

QString turningInto(ShapeKind kind) {
    switch (kind) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: return Text::tr("Turn into capsule");
        case ShapeKind::Box: return Text::tr("Turn into box");
    }
    return Text::tr("Turn into sphere");
}

void ShapeCounts::add(ShapeKind kind) {
    switch (kind) {
        case ShapeKind::Sphere: ++spheres; break;
        case ShapeKind::Capsule: ++capsules; break;
        case ShapeKind::Box: ++boxes;
    }
}

QString ShapeCounts::text() const {
    QStringList counts;
    if (spheres > 0 || total() == 0) counts << Text::tr("%n sphere(s)", nullptr, spheres);
    if (capsules > 0) counts << Text::tr("%n capsule(s)", nullptr, capsules);
    if (boxes > 0) counts << Text::tr("%n box(es)", nullptr, boxes);
    return counts.join(", ");
}

QString percent(double share) {
    return Text::tr("%1%").arg(QLocale().toString(100.0 * share, 'f', 1));
}

QString shortNumber(double value) {
    return std::abs(value) >= 1000.0 ? QLocale().toString(value, 'f', 0) : QLocale().toString(value, 'g', 4);
}

} // namespace spherefit::editor
