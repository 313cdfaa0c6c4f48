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
    const QString text = read(setting.key).trimmed().toLower();
    return text == "true" || (text != "false" && setting.fallback);
}

int Preferences::get(const NumberSetting& setting) const
{
    const auto number = parseInteger<int>(read(setting.key).trimmed().toStdString());
    return number && *number >= setting.least && *number <= setting.most ? *number : setting.fallback;
}

QString Preferences::get(const TextSetting& setting) const
{
    return read(setting.key);
}

void Preferences::set(const SwitchSetting& setting, bool value)
{
    write(setting.key, value ? "true" : "false");
}

void Preferences::set(const NumberSetting& setting, int value)
{
    write(setting.key, QString::number(value));
}

void Preferences::set(const TextSetting& setting, const QString& value)
{
    write(setting.key, value);
}

QString Preferences::read(const char* key) const
{
    return store_.value(key).toString();
}

void Preferences::write(const char* key, const QString& value)
{
    if (store_.contains(key) && read(key) == value)
        return;
    store_.setValue(key, value);
    emit changed();
}

} // namespace gridfire::ui::kit
