// Core's errors and results in the user's language.
#pragma once

#include <exception>
#include <set>

#include "authoring/judge/shot.hpp"
#include "editor/text/notices.hpp"
#include "editor/text/text.hpp"
#include "editor/view/camera.hpp"
#include "operations/work.hpp"
#include "spherefit/shape.hpp"

namespace spherefit::editor {

/// Names the file and the cause.
QString describe(const std::exception_ptr& error);
QString describe(const Failure& failure);
QString describeInOneLine(const std::exception_ptr& error);

QStringList linesOf(const operations::Notes& notes);
/// A warning if one of them is. What is too long for a bar goes into its details.
Notice noticeOf(const operations::Notes& notes);
Notice warningOf(const QString& headline, const std::exception_ptr& error = std::current_exception());

/// "damage, sound"
QString listOf(const std::set<std::string>& words);

QString nameOf(authoring::Outcome outcome);
QString nameOf(Side side);

QString numberedName(ShapeKind kind, std::size_t number);
/// Nothing unless `numberedName` gives that name.
std::optional<std::size_t> numberInName(ShapeKind kind, const QString& name);
/// Its name, or its number if it has none.
QString nameOf(const PartSpec& part, std::size_t sphere);

/// "3 spheres, 12 capsules"
struct ShapeCounts {
    int spheres = 0;
    int capsules = 0;
    int boxes = 0;

    void add(ShapeKind kind);
    int total() const { return spheres + capsules + boxes; }
    QString text() const;
};

QString turningInto(ShapeKind kind);
QString percent(double share);
QString unreachableText();
QString wholePercent(double share);
QString degreesText(double degrees);

/// To four significant digits, in the user's locale.
QString shortNumber(double value);

} // namespace spherefit::editor
