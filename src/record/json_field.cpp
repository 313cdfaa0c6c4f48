#include "record/json_field.h"

#include <cmath>

namespace gridfire::storage {
namespace {

/// For a message.
std::string describeValue(const QJsonValue& value)
{
    if (value.isString()) {
        const QString letter = foreignLetterIn(value.toString());
        return ("the string \"" + excerpt(value.toString()) +
                (letter.isEmpty() ? "\"" : "\", in which " + letter))
            .toStdString();
    }
    if (value.isArray())
        return "an array of " + std::to_string(value.toArray().size());
    return value.isObject() ? "this object" : value.toVariant().toString().toStdString();
}

} // namespace

QString plainKey(const QString& key)
{
    return key.simplified().toLower().remove('_').remove('-').remove(' ').replace("center", "centre");
}

QJsonValue onlyIf(bool wanted, const QJsonValue& value)
{
    return wanted ? value : QJsonValue::Undefined;
}

QJsonValue ifAny(std::optional<int> number)
{
    return onlyIf(number.has_value(), number.value_or(0));
}

Field Field::operator[](std::string_view key) const
{
    if (!value_.isObject())
        reject("an object");
    const QString name = toQString(key);
    Field field(value_[name], pathTo(name));
    field.exact_ = exact_;
    if (exact_ || field.present())
        return field;
    const QString wanted = plainKey(name);
    const QJsonObject object = value_.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (plainKey(entry.key()) == wanted)
            field.value_ = entry.value();
    }
    return field;
}

QJsonArray Field::array() const
{
    if (!value_.isArray())
        reject("an array");
    return value_.toArray();
}

std::vector<Field> Field::items(int most) const
{
    const QJsonArray values = array();
    if (values.size() > most)
        reject("at most " + std::to_string(most) + " entries");
    std::vector<Field> fields;
    fields.reserve(values.size());
    for (const auto& item : values)
        fields.emplace_back(item, path_ + '[' + QString::number(fields.size()) + ']').exact_ = exact_;
    return fields;
}

std::vector<std::string> Field::keys(int most) const
{
    const QJsonObject object = value_.toObject();
    if (!value_.isObject() || object.size() > most)
        reject("an object with at most " + std::to_string(most) + " keys");
    return mapped(object.keys(), [](const QString& key) { return key.toStdString(); });
}

void Field::allowOnly(const std::vector<std::string_view>& keys) const
{
    if (!value_.isObject())
        reject("an object");
    QStringList allowed;
    for (const std::string_view key : keys)
        allowed << toQString(key);
    for (const QString& given : value_.toObject().keys()) {
        if (std::ranges::none_of(allowed,
                                 [&](const QString& key) { return plainKey(key) == plainKey(given); }))
            throw ReadError{ReadCause::BadField, 0, pathTo(excerpt(given)),
                            "there is no such key; the keys here are " + allowed.join(", ")};
    }
}

std::string Field::text() const
{
    if (!value_.isString())
        reject("a string");
    return value_.toString().toStdString();
}

int Field::integer(int least, int most) const
{
    const double number = value_.toDouble();
    if (value_.isString())
        reject("a number, without quotes");
    if (!value_.isDouble() || number != std::floor(number))
        reject("a whole number");
    if (least == most && number != least)
        reject("the number " + std::to_string(least));
    if (number < least || number > most)
        reject(number < least ? "at least " + std::to_string(least) : "at most " + std::to_string(most));
    return static_cast<int>(number);
}

std::optional<int> Field::optionalInteger(int least, int most) const
{
    return present() ? std::optional(integer(least, most)) : std::nullopt;
}

QByteArray Field::hex(int bytes) const
{
    const QByteArray digits = QByteArray::fromStdString(text()).trimmed().toLower();
    QByteArray value = QByteArray::fromHex(digits);
    if (value.size() != bytes || value.toHex() != digits)
        reject(std::to_string(2 * bytes) + " hexadecimal digits");
    return value;
}

QUuid Field::uuid() const
{
    const QUuid id = QUuid::fromString(toQString(trimmed(text())));
    if (id.isNull())
        reject("a UUID");
    return id;
}

bool Field::flag() const
{
    if (present() && !value_.isBool())
        reject(value_.isString() ? "true or false, without quotes" : "true or false");
    return value_.toBool();
}

void Field::requireVersionUpTo(int newest) const
{
    if (value_.toDouble() > newest)
        throw ReadError{ReadCause::TooNew, 0, path_ + ' ' + QString::number(value_.toDouble())};
    integer(1, newest);
}

void Field::reject(std::string_view expected) const
{
    fail(ReadCause::BadField, present()
                                  ? "expected " + std::string(expected) + ", not " + describeValue(value_)
                                  : "missing; expected " + std::string(expected));
}

void Field::fail(ReadCause cause, std::string_view reason) const
{
    throw ReadError{cause, 0, excerpt(path_), toQString(reason)};
}

} // namespace gridfire::storage
