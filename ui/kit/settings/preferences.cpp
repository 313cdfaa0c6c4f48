#include "ui/kit/settings/preferences.h"

#include <QStandardPaths>

namespace gridfire::ui::kit {

Preferences::Preferences()
    : store_(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
             QSettings::IniFormat)
{
}

bool Preferences::get(const SwitchSetting& setting) const
{
    const QString text = get(TextSetting{setting.key}).trimmed().toLower();
    if (QStringList{"true", "yes", "on", "1"}.contains(text))
        return true;
    return !QStringList{"false", "no", "off", "0"}.contains(text) && setting.fallback;
}

int Preferences::get(const NumberSetting& setting) const
{
    const auto number = parseInteger<int>(get(TextSetting{setting.key}).trimmed().toStdString());
    return number && *number >= setting.least && *number <= setting.most ? *number : setting.fallback;
}

QString Preferences::get(const TextSetting& setting) const
{
    // QSettings takes a hand-written "4,3,2" for a list.
    return stored(setting.key).toStringList().join(", ");
}

void Preferences::set(const SwitchSetting& setting, bool value)
{
    write(setting.key, QString(value ? "true" : "false"));
}

void Preferences::set(const NumberSetting& setting, int value)
{
    write(setting.key, QString::number(value));
}

QVariant Preferences::stored(const char* key) const
{
    if (store_.contains(key))
        return store_.value(key);
    // Someone who edits the file may write "[Look]" or "Theme".
    for (const QString& other : store_.allKeys()) {
        if (other.compare(QLatin1String(key), Qt::CaseInsensitive) == 0)
            return store_.value(other);
    }
    return {};
}

void Preferences::write(const char* key, const QVariant& value)
{
    if (store_.value(key) == value)
        return;
    store_.setValue(key, value);
    emit changed();
}

} // namespace gridfire::ui::kit
