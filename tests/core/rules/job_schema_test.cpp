#include "core/rules/job.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace onefold;
using namespace onefold::test;

namespace {

QJsonObject objectOf(const std::string& text)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

/// Notes the keys and choices that the schema lacks, and ticks off those that it has.
struct Check {
    QJsonObject root = objectOf(readFile(sourceFile("docs/job.schema.json")));
    QStringList faults;
    QSet<QString> seen;

    void visit(const QJsonValue& value, QJsonObject schema, QString path)
    {
        if (schema.contains("$ref")) {
            path = schema["$ref"].toString().section('/', -1);
            schema = root["$defs"].toObject()[path].toObject();
        }
        if (schema.contains("enum") && !schema["enum"].toArray().contains(value)) {
            faults += path + " = " + value.toString();
        }
        for (const QJsonValue item : value.toArray()) {
            visit(item, schema["items"].toObject(), path);
        }
        const QJsonObject properties = schema["properties"].toObject();
        for (const QString& key : properties.isEmpty() ? QStringList() : value.toObject().keys()) {
            seen += path + '.' + key;
            faults += properties.contains(key) ? QStringList() : QStringList{path + '.' + key};
            visit(value[key], properties[key].toObject(), path + '.' + key);
        }
    }
};

/// Between them they leave no setting at its default.
const std::array jobs{
    R"({"tables": 2, "headers": [["a"]], "writeCleaned": true, "decisionSet": "s",
        "cleaning": [{"steps": [{"step": "split", "active": false, "columns": ["a"], "values": ["v"], "case": "title",
          "replacements": [{"from": "a", "to": "b"}], "wholeValue": true, "into": ["b"], "separator": "-",
          "fromEnd": true, "keepBlanks": true},
          {"step": "standardize", "form": "date", "dateOrder": "dayFirst", "country": "DE", "countryColumn": "c"},
          {"step": "parse", "columns": ["a"], "as": "email"}]}],
        "match": {"expressColumn": "e", "dictionaries": {"nicknames": [["a"]], "abbreviations": [["b"]]}, "maxPairs": 5,
          "numberUniques": true, "collectionPrefix": "p", "cohesion": 0.7, "window": 3, "sourceColumn": "s",
          "duplicateFreeSources": ["x"], "maxDuplicates": 2, "uniqueCandidates": true, "linkMode": "one-to-one",
          "weighRivals": true, "pairFloor": 1, "subject": "person",
          "guards": [{"type": "always-merge", "fields": [{"field": "a", "candidateField": "b", "kind": "phone"}],
            "suggested": true}],
          "rule": {"name": "n", "enabled": false, "operator": "<", "priorBits": 1, "children": [{"suspectField": "a",
            "rarity": 1, "interpolate": true, "levels": [{"atLeast": 1, "bits": 2, "label": "same"}],
            "algorithms": ["Date"]}]},
          "matchKeys": [{"matchKeyField": "k", "joinParts": false, "rules": [{"field": "a", "candidateField": "b",
            "sortInput": "Words", "pieces": "Place", "pieceCount": 2, "radiusMetres": 5, "latitudeField": "c"}]}]},
        "consolidation": {"keepOriginalRecords": true, "removeDuplicates": true, "spellings": [{"column": "a"}],
          "survivorship": {"choices": [{"columns": ["a"], "keep": "sum"}], "newestBy": "d", "sources": ["s"],
            "sourceColumn": "c", "fields": [{"column": "a", "kind": "street", "group": 1}]},
          "placeholders": [{"step": "treatAsBlank", "values": ["v"]}],
          "templateRules": [{"name": "n", "enabled": false, "consolidationRule": {"joinType": "OR", "optional": true},
            "actions": [{"joinDistinct": true, "separator": "/", "destinationFieldName": "a", "enabled": false,
              "addColumn": true, "copyBlank": true}, {"runnerUp": true, "destinationFieldName": "a", "applyTo":
              {"operation": "EQUAL", "fieldName": "a", "value": "1", "valueNumeric": true, "enabled": false}}]}]}})",
    R"({"tables": 2, "mapping": {"columns": [{"first": "a", "weights": {"Word Drop": 1}}], "maxPairs": 5,
        "linkMode": "one-to-one",
        "rules": [{"tests": [{"column": "a"}]}], "dictionaries": {"nicknames": [["a"]]}}})",
    R"({"frequent": {"item": "a", "by": "b", "weight": "c", "top": 1, "merged": true, "size": 8,
        "ignoreCase": true},
        "frozen": {"tables": [{"frequencies": [{"rows": 1}]}], "apart": [{}], "picks": [{}], "reviewed": true}})",
    R"({"near": {"longitude": "a", "latitude": "b", "centreLongitude": "c", "centreLatitude": "d", "at": "1,2",
        "addresses": {"postcode": "a", "town": "b", "region": "c", "country": "d", "address": "e"},
        "centreAddresses": {"assumeCountry": "DE"}}})"};

} // namespace

class JobSchemaTest : public QObject {
    Q_OBJECT

private slots:
    void savedJobsAndTheSchemaHaveTheSameKeys()
    {
        Check check;
        for (const char* text : jobs) {
            const Job job = jobFromJson(text);
            QVERIFY(jobFromJson(jobToJson(job)) == job);
            check.visit(objectOf(jobToJson(job)), check.root, "job");
        }
        check.seen += "match.oneToOne"; // Read, but saved as a linkMode.
        const QJsonObject definitions = check.root["$defs"].toObject();
        for (const QString& name : definitions.keys()) {
            for (const QString& key : definitions[name]["properties"].toObject().keys()) {
                check.faults += check.seen.contains(name + '.' + key) ? QStringList() : QStringList{"unused " + key};
            }
        }
        QCOMPARE(check.faults.join(", "), "");
    }

    void refusesStepsThatDoNotGoTogether()
    {
        VERIFY_CONTAINS(errorOf([] { jobFromJson(R"({"frequent": {}, "match": {}})"); }), "cannot share a job");
        VERIFY_CONTAINS(errorOf([] { jobFromJson(R"({"near": {}})"); }), "or two tables");
        VERIFY_CONTAINS(errorOf([] { jobFromJson(R"({"mapping": {}})"); }), "two tables");
    }
};

QTEST_APPLESS_MAIN(JobSchemaTest)
#include "job_schema_test.moc"
