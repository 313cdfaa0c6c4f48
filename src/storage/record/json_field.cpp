#include "storage/record/json_field.h"

#include <cmath>

namespace gridfire::storage {

Field Field::operator[](std::string_view key) const
{
    if (!value_.isObject())
        reject("an object");
    const QString name = toQString(key);
    return Field(value_[name], path_.isEmpty() ? name : path_ + '.' + name);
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
        fields.emplace_back(item, path_ + '[' + QString::number(fields.size()) + ']');
    return fields;
}

std::vector<std::string> Field::keys(int most) const
{
    const QJsonObject object = value_.toObject();
    if (!value_.isObject() || object.size() > most)
        reject("an object with at most " + std::to_string(most) + " keys");
    std::vector<std::string> names;
    for (const QString& key : object.keys())
        names.push_back(key.toStdString());
    return names;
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
    if (!value_.isDouble() || number != std::floor(number) || number < least || number > most)
        reject(least == most
                   ? "the number " + std::to_string(least)
                   : "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return static_cast<int>(number);
}

bool Field::flag() const
{
    if (present() && !value_.isBool())
        reject("true or false");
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
    fail(ReadCause::BadField, (present() ? "expected " : "missing; expected ") + std::string(expected));
}

void Field::fail(ReadCause cause, std::string_view reason) const
{
    throw ReadError{cause, 0, excerpt(path_), toQString(reason)};
}

} // namespace gridfire::storage
