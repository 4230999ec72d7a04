#pragma once

#include "pipeline/edit/operator_type.h"
#include "pipeline/engine/operator.h"
#include "pipeline/io/source.h"

// From here on, these are errors whatever the flags. A misspelt hook does not override anything, and so cannot be
// marked `override`; one that is spelt correctly must be. Clang also rejects a member of an operator that nothing
// calls.
#pragma GCC diagnostic error "-Wsuggest-override"
#pragma GCC diagnostic error "-Woverloaded-virtual"
#ifdef __clang__
#pragma clang diagnostic error "-Winconsistent-missing-override"
#pragma clang diagnostic error "-Wunused-member-function"
#endif

namespace calotype::operators {

// An operator is a structure in an unnamed namespace that derives from PixelOperator or RawOperator. It has a member
// for each parameter, initialised to its default, and
//
//     static void describe(Table<Self> &table)
//
// which sets table.type and adds the parameters. It overrides such hooks of this class and of Operator as it needs.
class OperatorBase : public Operator {
public:
    // Sets the defaults that depend on the photo.
    virtual void setDefaults(const SourceInfo &) {}
    // Sets its part of the photo's default look, and says whether it has one.
    virtual bool setDefaultLook(const Source &) { return false; }
    // Derives other members from the parameters, before rendering. It runs on the window's thread, so it must be quick
    // and cannot fail.
    virtual void prepare(const Source &) {}
    // Sets hidden parameters after the user has set `key`, and, with an empty key, in the defaults.
    virtual void updateHidden(const QString & /*key*/) {}
    // Sets other parameters that go with `key` after the user has set it.
    virtual void updateRelated(const QString & /*key*/, const SourceInfo &) {}
    // See OperatorType. These two are called on an operator with default settings.
    virtual void upgrade(std::map<QString, QString> & /*values*/, int /*from*/) const {}
    virtual std::optional<Settings> transfer(const Settings &settings, const SettingsTransfer &) const
    {
        return settings;
    }
    // How many pixels around a region it reads. An operator that moves pixels overrides input() instead.
    virtual int margin(const Raster &) const { return 0; }

    std::optional<Settings> substitute(const Source &) const override { return {}; }
    bool isNeeded(const Development &) const override { return true; }
    QRect input(const Raster &raster, const QRect &rect) const override { return grown(rect, margin(raster)); }
    QSize outputSize(QSize size) const override { return size; }
    QPointF toInput(QSize, QPointF point) const override { return point; }
    QPointF toOutput(QSize, QPointF point) const override { return point; }
    bool addsAlpha() const override { return false; }
    Hash dependencies(const Source &) const override { return 0; }
};

// Must override render().
class PixelOperator : public OperatorBase {
public:
    void configure(Development &, const Source &) const final {}
};

// For Stage::Raw. Must override configure().
class RawOperator : public OperatorBase {
public:
    Image render(Context &, const Image &in) const final { return in; }
};

// The shortest decimal that gives `number` back, so that a default of 0.85f is stored as 0.85.
double shortestDecimal(float number);

// The usual sliders: from -100 to 100, and from 0 to 100.
Parameter signedSlider(const QString &key, const QString &label, const QString &tooltip, const QString &group = {});
Parameter positiveSlider(const QString &key, const QString &label, const QString &tooltip, const QString &group = {});

// An operator's description, and the link between each of its parameters and a member of Self.
template <typename Self>
class Table {
public:
    OperatorType type;

    void number(float Self::*member, Parameter parameter)
    {
        add(
            Parameter::Kind::Number, std::move(parameter),
            [member](const Self &self) { return shortestDecimal(self.*member); },
            [member](Self &self, const Value &value) { self.*member = float(std::get<double>(value)); });
    }

    void number(int Self::*member, Parameter parameter)
    {
        parameter.decimals = 0;
        add(
            Parameter::Kind::Integer, std::move(parameter), [member](const Self &self) { return double(self.*member); },
            [member](Self &self, const Value &value) { self.*member = int(std::get<double>(value)); });
    }

    void toggle(bool Self::*member, Parameter parameter) { plain(Parameter::Kind::Toggle, member, parameter); }
    void name(QString Self::*member, Parameter parameter) { plain(Parameter::Kind::Name, member, parameter); }
    void file(QString Self::*member, Parameter parameter) { plain(Parameter::Kind::File, member, parameter); }
    void data(QString Self::*member, Parameter parameter) { plain(Parameter::Kind::Data, member, parameter); }

    // The options are in the order of the enumeration.
    template <typename Enum, typename Owner>
    void choice(Enum Owner::*member, Parameter parameter, const std::vector<Option> &options)
    {
        parameter.options = [options] { return options; };
        const QStringList keys = parameter.optionKeys();
        add(
            Parameter::Kind::Choice, std::move(parameter),
            [member, keys](const Self &self) { return keys[int(self.*member)]; },
            [member, keys](Self &self, const Value &value) {
                if (const qsizetype index = keys.indexOf(std::get<QString>(value)); index >= 0)
                    self.*member = Enum(index);
            });
    }

    // A value of the wrong type, as a newer version's settings may have, is replaced by the default.
    Self read(const Settings &settings) const
    {
        Self self;
        for (std::size_t index = 0; index < m_fields.size(); ++index) {
            const Parameter &parameter = type.parameters[index];
            const auto found = settings.values.find(parameter.key);
            if (found != settings.values.end() && found->second.index() == parameter.fallback.index())
                m_fields[index].write(self, found->second);
        }
        return self;
    }

    Settings settingsOf(const Self &self, bool enabled) const
    {
        Settings settings{{type.id}, type.version, enabled};
        for (std::size_t index = 0; index < m_fields.size(); ++index)
            settings.values[type.parameters[index].key] = m_fields[index].read(self);
        return settings;
    }

private:
    struct Field {
        std::function<Value(const Self &)> read;
        std::function<void(Self &, const Value &)> write;
    };

    void add(Parameter::Kind kind, Parameter parameter, decltype(Field::read) reader, decltype(Field::write) writer)
    {
        parameter.kind = kind;
        parameter.fallback = reader(Self());
        type.parameters.push_back(std::move(parameter));
        m_fields.push_back({std::move(reader), std::move(writer)});
    }

    template <typename Type>
    void plain(Parameter::Kind kind, Type Self::*member, Parameter &parameter)
    {
        add(
            kind, std::move(parameter), [member](const Self &self) { return self.*member; },
            [member](Self &self, const Value &value) { self.*member = std::get<Type>(value); });
    }

    std::vector<Field> m_fields;
};

// Whether a hook, named through an operator's class, is not the default one.
template <typename Function, typename Owner>
constexpr bool isOverridden(Function Owner::*)
{
    return !std::is_same_v<Owner, OperatorBase>;
}

template <typename Self>
Self defaultsFor(const SourceInfo &source)
{
    Self self;
    self.setDefaults(source);
    self.updateHidden({});
    return self;
}

template <typename Self>
void updateAfterChange(const Table<Self> &table, Settings &settings, const QString &key, const SourceInfo &source)
{
    Self self = table.read(settings);
    const Settings before = table.settingsOf(self, true);
    self.updateRelated(key, source);
    self.updateHidden(key);
    const Settings after = table.settingsOf(self, true);
    for (const Parameter &parameter : table.type.parameters) {
        const Value &value = after.values.at(parameter.key);
        if (value != before.values.at(parameter.key) || (parameter.hidden && isOverridden(&Self::updateHidden)))
            settings.values[parameter.key] = value;
    }
}

// Throws if the description contradicts itself, such as a version above 1 with no upgrade().
void checkDescription(const OperatorType &type, bool isRawOperator);

// What an operator's file gives to catalogue.cpp.
template <std::derived_from<OperatorBase> Self>
OperatorType typeOf()
{
    const auto table = std::make_shared<Table<Self>>();
    Self::describe(*table);
    OperatorType type = table->type;
    type.inDefaultLook = isOverridden(&Self::setDefaultLook);
    type.defaults = [table](const SourceInfo &source) { return table->settingsOf(defaultsFor<Self>(source), false); };
    type.create = [table](const Settings &settings, const Source &source) {
        const auto self = std::make_shared<Self>(table->read(settings));
        self->prepare(source);
        return std::shared_ptr<const Operator>(self);
    };
    // Defaults can be slow to find, so they are left alone where there is no look.
    type.look = [](const Source &) { return Settings(); };
    if constexpr (isOverridden(&Self::setDefaultLook)) {
        type.look = [table](const Source &source) {
            Self self = defaultsFor<Self>(source);
            const bool enabled = self.setDefaultLook(source);
            return table->settingsOf(self, enabled);
        };
    }
    if constexpr (isOverridden(&Self::updateHidden) || isOverridden(&Self::updateRelated)) {
        type.changed = [table](Settings &settings, const QString &key, const SourceInfo &source) {
            updateAfterChange(*table, settings, key, source);
        };
    }
    if constexpr (isOverridden(&Self::upgrade))
        type.upgrade = [](std::map<QString, QString> &values, int from) { Self().upgrade(values, from); };
    if constexpr (isOverridden(&Self::transfer))
        type.transfer = [](const Settings &settings, const SettingsTransfer &how) {
            return Self().transfer(settings, how);
        };
    checkDescription(type, std::derived_from<Self, RawOperator>);
    return type;
}

} // namespace calotype::operators
