<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.onefold.Onefold</id>
  <name>Onefold</name>
  <summary>Find, review and merge duplicate records</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Onefold is a workbench for data stewards. It loads CSV, Excel and SQLite tables, finds their duplicates with
      rules that are tuned in a visual editor, and consolidates each group into one record.
    </p>
    <p>It also links two tables, lists frequent values, and finds the places within a radius on a map.</p>
  </description>
  <launchable type="desktop-id">org.onefold.Onefold.desktop</launchable>
  <provides>
    <binary>onefold</binary>
    <binary>onefold-cli</binary>
    <mediatype>application/x-onefold-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
