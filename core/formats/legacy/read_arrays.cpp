// The C# form: a Vector4[][], with a string[] and a Color[] beside it. Games name them freely, so they go by type.
// Our own export of other kinds has a SubdivisionShape[][], for which a Vector4[][] only stands in.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "formats/legacy/csharp_lexer.hpp"
#include "formats/legacy/legacy.hpp"

namespace spherefit::formats {
namespace {

/// The last word of a name such as Microsoft.Xna.Framework.Vector4.
Token takeQualifiedName(CSharpLexer& lexer) {
    Token word = lexer.take();
    while (word.kind == Token::Kind::Word && lexer.accept(".")) word = lexer.take();
    return word;
}

/// Skips "[3][]" and the like, and counts the pairs.
int skipRanks(CSharpLexer& lexer) {
    int ranks = 0;
    for (CSharpLexer ahead = lexer; ahead.accept("["); lexer = ahead, ++ranks) {
        if (!ahead.isAt("]")) ahead.take();
        if (!ahead.accept("]")) break;
    }
    return ranks;
}

/// Skips "new Type[]" or "new[]", if that comes next.
bool skipArrayCreation(CSharpLexer& lexer) {
    CSharpLexer ahead = lexer;
    if (!ahead.accept("new")) return false;
    if (!ahead.isAt("[")) takeQualifiedName(ahead);
    if (skipRanks(ahead) == 0) return false;
    lexer = ahead;
    return true;
}

bool skipEmptyArray(CSharpLexer& lexer) {
    CSharpLexer ahead = lexer;
    for (const std::string_view text : {"new", "Vector4", "[", "0", "]"})
        if (!ahead.accept(text)) return false;
    if (ahead.isAt("{")) return false;
    lexer = ahead;
    return true;
}

template <typename ReadItem>
void readList(CSharpLexer& lexer, ReadItem readItem) {
    const std::string_view closing = lexer.isAt("[") ? "]" : "}";
    if (!lexer.accept("[")) lexer.expect("{");
    while (!lexer.isAt(closing)) {
        readItem();
        if (!lexer.accept(",")) break;
    }
    lexer.expect(closing);
}

struct Number {
    float value = 0.0F;
    bool isWhole = false; ///< By its C# type.
    Token token;
};

std::optional<float> valueOfLiteral(std::string digits) {
    std::erase(digits, '_');
    if (digits.starts_with("0x") || digits.starts_with("0X")) {
        std::uint32_t whole = 0;
        const char* end = digits.data() + digits.size();
        const auto [stop, failure] = std::from_chars(digits.data() + 2, end, whole, 16);
        return failure == std::errc() && stop == end ? std::optional(static_cast<float>(whole)) : std::nullopt;
    }
    if (std::string_view("fFdDmM").find(digits.back()) != std::string_view::npos) digits.pop_back();
    return parseFloat(digits);
}

Number readNumber(CSharpLexer& lexer) {
    const bool hasCast = lexer.accept("(");
    const bool castToFloat = hasCast && lexer.accept("float");
    if (hasCast && !castToFloat && !lexer.accept("byte")) lexer.expect("float");
    if (hasCast) lexer.expect(")");
    const bool negative = !lexer.accept("+") && lexer.accept("-");
    const Token token = lexer.take();
    if (token.kind == Token::Kind::End) refuseSyntax(token.line, {}, ")");
    const auto value = token.kind == Token::Kind::Number ? valueOfLiteral(std::string(token.text)) : std::nullopt;
    if (!value) refuse(token.line, notANumber.arg(excerpt(token.text)));
    const bool isHex = token.text.find_first_of("xX") != std::string_view::npos;
    const bool isWhole = isHex || token.text.find_first_not_of("0123456789_") == std::string_view::npos;
    return {negative ? -*value : *value, isWhole && !castToFloat, token};
}

/// Reads "new Type(...)" or "new(...)".
std::vector<Number> readConstruction(CSharpLexer& lexer, const std::string& type, std::size_t leastNumbers,
                                     std::size_t mostNumbers) {
    if (!lexer.accept("new")) lexer.expect("new " + type);
    if (!lexer.isAt("("))
        if (const Token name = takeQualifiedName(lexer); name.text != type) refuseSyntax(name.line, name.text, type);
    lexer.expect("(");
    std::vector<Number> numbers{readNumber(lexer)};
    while (numbers.size() < leastNumbers || (numbers.size() < mostNumbers && lexer.isAt(","))) {
        lexer.expect(",");
        numbers.push_back(readNumber(lexer));
    }
    lexer.expect(")");
    return numbers;
}

SphereSpec sphereOf(const std::vector<Number>& numbers) {
    const Number& radius = numbers[3];
    if (radius.value <= 0.0F) refuse(radius.token.line, notPositive.arg(fmt::to_string(radius.value)));
    return {.subdivision = {numbers[0].value, numbers[1].value, numbers[2].value, radius.value}};
}

SphereSpec readSphere(CSharpLexer& lexer) {
    return sphereOf(readConstruction(lexer, "Vector4", 4, 4));
}

/// A capsule has three more numbers, for its end. A box has its centre, its half sizes and its rotation.
SphereSpec readShape(CSharpLexer& lexer) {
    const std::vector<Number> numbers = readConstruction(lexer, "SubdivisionShape", 4, 10);
    SphereSpec shape = sphereOf(numbers);
    if (numbers.size() == 4) return shape;
    if (numbers.size() != 7 && numbers.size() != 10) refuseSyntax(numbers.back().token.line, ")", ",");
    const auto pointAt = [&](std::size_t first) {
        return glm::vec3(numbers[first].value, numbers[first + 1].value, numbers[first + 2].value);
    };
    if (numbers.size() == 7) return {.subdivision = shape.subdivision, .end = pointAt(4)};
    const glm::quat rotation(numbers[9].value, pointAt(6));
    for (const float size : {numbers[4].value, numbers[5].value, glm::length(rotation)})
        if (size <= 0.0F) refuse(numbers[4].token.line, notPositive.arg(fmt::to_string(size)));
    return {.subdivision = {pointAt(0), 1.0F}, .box = BoxSpec{pointAt(3), rotation}};
}

Color readColor(CSharpLexer& lexer) {
    if (!lexer.isAt("new")) {
        const Token name = takeQualifiedName(lexer);
        const std::optional<Color> color = namedColor(name.text);
        if (name.kind == Token::Kind::End) refuseSyntax(name.line, {}, "}");
        if (!color) refuse(name.line, notAColor.arg(excerpt(name.text)));
        return *color;
    }
    const std::vector<Number> numbers = readConstruction(lexer, "Color", 3, 4);
    // One float among the arguments selects the constructor that takes fractions.
    const float unit = std::ranges::all_of(numbers, &Number::isWhole) ? 1.0F : 255.0F;
    const auto channel = [unit](const Number& number) {
        const float value = std::round(number.value * unit);
        if (value < 0.0F || value > 255.0F) refuse(number.token.line, notAColor.arg(fmt::to_string(value)));
        return static_cast<std::uint8_t>(value);
    };
    return {channel(numbers[0]), channel(numbers[1]), channel(numbers[2])};
}

std::string readName(CSharpLexer& lexer) {
    const Token token = lexer.take();
    if (token.kind != Token::Kind::String) refuseSyntax(token.line, token.text, "\"");
    return valueOfString(token);
}

LegacyModel readSpheres(CSharpLexer lexer, SphereSpec (*readItem)(CSharpLexer&)) {
    LegacyModel model{.line = lexer.peek().line};
    std::size_t spheres = 0;
    readList(lexer, [&] {
        LegacyPart& part = model.parts.emplace_back();
        checkLimits(model.parts.size(), spheres, lexer.peek().line);
        if (lexer.accept("null") || skipEmptyArray(lexer)) return;
        skipArrayCreation(lexer);
        readList(lexer, [&] {
            checkLimits(model.parts.size(), ++spheres, lexer.peek().line);
            part.spheres.push_back(readItem(lexer));
        });
    });
    return model;
}

enum class ArrayType { Names, Colors, Spheres, Shapes };

std::optional<ArrayType> arrayTypeOf(std::string_view element, int ranks) {
    if (ranks == 1 && (element == "string" || element == "String")) return ArrayType::Names;
    if (ranks == 1 && element == "Color") return ArrayType::Colors;
    if (ranks == 2 && element == "Vector4") return ArrayType::Spheres;
    if (ranks == 2 && element == "SubdivisionShape") return ArrayType::Shapes;
    return std::nullopt;
}

/// That of a "new[]", by its first item.
std::optional<ArrayType> inferredTypeOf(CSharpLexer lexer) {
    if (!lexer.accept("{")) return std::nullopt;
    if (lexer.peek().kind == Token::Kind::String) return ArrayType::Names;
    if (!lexer.accept("new")) return arrayTypeOf(lexer.peek().text, 1);
    if (skipRanks(lexer) == 1 && lexer.accept("{") && lexer.accept("new")) return arrayTypeOf(lexer.peek().text, 2);
    const std::string_view element = lexer.take().text;
    return arrayTypeOf(element, 1 + skipRanks(lexer));
}

/// Moves on by at least one token. With a result, the lexer is at the start of that array's items.
std::optional<ArrayType> stepToArray(CSharpLexer& lexer) {
    const Token word = lexer.take();
    const int ranks = word.kind == Token::Kind::Word ? skipRanks(lexer) : 0;
    if (ranks == 1 && word.text == "new") return inferredTypeOf(lexer);
    const std::optional<ArrayType> type = arrayTypeOf(word.text, ranks);
    if (!type || lexer.isAt("{")) return type;
    if (lexer.peek().kind != Token::Kind::Word) return std::nullopt;
    lexer.take();
    if (!lexer.accept("=")) return std::nullopt;
    skipArrayCreation(lexer);
    return lexer.isAt("{") || lexer.isAt("[") ? type : std::nullopt;
}

/// A game's source has other strings and colours too, so this takes the nearest array of the right length.
template <typename Item>
void readBeside(const CSharpLexer& spheres, std::vector<CSharpLexer> arrays, Item (*readItem)(CSharpLexer&),
                std::optional<Item> LegacyPart::*member, std::vector<LegacyPart>& parts) {
    const auto distance = [&](const CSharpLexer& array) {
        return std::max(array.bytesLeft(), spheres.bytesLeft()) - std::min(array.bytesLeft(), spheres.bytesLeft());
    };
    std::ranges::stable_sort(arrays, {}, distance);
    std::optional<std::size_t> nearestLength;
    for (CSharpLexer lexer : arrays) {
        std::vector<Item> items;
        readList(lexer, [&] {
            items.push_back(readItem(lexer));
            checkLimits(items.size(), 0, lexer.peek().line);
        });
        if (!nearestLength) nearestLength = items.size();
        if (items.size() != parts.size()) continue;
        for (std::size_t index = 0; index < parts.size(); ++index) parts[index].*member = std::move(items[index]);
        return;
    }
    if (nearestLength)
        refuse(arrays[0].peek().line,
               Message::tr("Names or colours: %1, but lists of spheres: %2.").arg(*nearestLength, parts.size()));
}

} // namespace

LegacyModel readArrays(std::string_view text) {
    std::map<ArrayType, std::vector<CSharpLexer>> arrays;
    std::optional<CSharpLexer> spheres;
    LegacyModel model;
    for (CSharpLexer lexer(text); lexer.peek().kind != Token::Kind::End;) {
        const std::optional<ArrayType> type = stepToArray(lexer);
        if (!type) continue;
        if (*type != ArrayType::Spheres) {
            arrays[*type].push_back(lexer);
            continue;
        }
        if (spheres) refuse(lexer.peek().line, severalModels);
        spheres = lexer;
        model = readSpheres(lexer, readSphere);
    }
    std::vector<CSharpLexer>& shapes = arrays[ArrayType::Shapes];
    if (!spheres && shapes.empty()) refuse(0, unknownFormat, LegacyError::Kind::Foreign);
    if (shapes.size() > 1) refuse(shapes[1].peek().line, severalModels);
    if (!shapes.empty()) model = readSpheres(shapes[0], readShape);
    if (!spheres) spheres = shapes[0];
    readBeside(*spheres, std::move(arrays[ArrayType::Names]), readName, &LegacyPart::name, model.parts);
    readBeside(*spheres, std::move(arrays[ArrayType::Colors]), readColor, &LegacyPart::color, model.parts);
    return model;
}

} // namespace spherefit::formats
