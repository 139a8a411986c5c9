<?xml version="1.0" encoding="UTF-8"?>
<!-- The format demands a domain in the id and a home page. The project has neither, hence the reserved .invalid. -->
<component type="desktop-application">
  <id>invalid.oscilla.oscilla</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Oscilla</name>
  <summary>Model, simulate and teach dynamic systems</summary>
  <summary xml:lang="de">Dynamische Systeme modellieren, simulieren und lehren</summary>
  <description>
    <p>
      Oscilla is a studio for teaching and studying mechanics, vibrations and control. Drag masses, springs, dampers,
      pendulum links and heat rods onto a canvas, and watch them move beside their plots while you change their parameters.
    </p>
    <p xml:lang="de">
      Oscilla ist ein Studio für Lehre und Studium in Mechanik, Schwingungslehre und Regelungstechnik. Ziehen Sie Massen,
      Federn, Dämpfer, Pendelglieder und Wärmestäbe auf die Zeichenfläche, und verfolgen Sie die Bewegung neben ihren
      Diagrammen, während Sie die Parameter ändern.
    </p>
    <p>
      It derives the equations as a textbook would, analyses and controls the model, fits it to measurements, and exports
      videos, figures and handouts.
    </p>
    <p xml:lang="de">
      Es leitet die Gleichungen wie im Lehrbuch her, analysiert und regelt das Modell, passt es an Messungen an und
      exportiert Videos, Abbildungen und Vorlesungsunterlagen.
    </p>
  </description>
  <launchable type="desktop-id">oscilla.desktop</launchable>
  <url type="homepage">https://oscilla.invalid/</url>
  <provides>
    <binary>oscilla</binary>
    <mediatype>application/x-oscilla</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
