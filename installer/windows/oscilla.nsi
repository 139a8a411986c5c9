; The installer, for one user and without administrator's rights. package.sh compiles it in the build folder.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32  ; the two programs are nearly the same

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "Oscilla.Model"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Oscilla"
!define STUDIO "$INSTDIR\oscilla-studio.exe"

Name "Oscilla"
BrandingText "Oscilla ${VERSION}"
OutFile "oscilla-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Oscilla"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!define MUI_ICON "installer/windows/oscilla.ico"
!define MUI_UNICON "installer/windows/oscilla.ico"
!define MUI_FINISHPAGE_RUN "${STUDIO}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString MODEL ${LANG_ENGLISH} "Oscilla model"
LangString MODEL ${LANG_GERMAN} "Oscilla-Modell"
LangString RUNNING ${LANG_ENGLISH} "Oscilla is still running. Close it, and then try again."
LangString RUNNING ${LANG_GERMAN} "Oscilla läuft noch. Schließen Sie es, und versuchen Sie es dann noch einmal."

; A program that runs cannot be opened for writing. A silent run ends here with the exit code 2.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro TellExplorerOfFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed oscilla-studio.exe
    !insertmacro WaitUntilClosed oscilla.exe
    ; An earlier version in this folder knows best which files were its own.
    ReadRegStr $0 HKCU "${ENTRY}" "InstallLocation"
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "Oscilla/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS"  ; where the shortcut starts the studio
    CreateShortcut "$SMPROGRAMS\Oscilla.lnk" "${STUDIO}"

    WriteRegStr HKCU "${CLASSES}\.oscilla" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(MODEL)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${STUDIO},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${STUDIO}" "%1"'
    !insertmacro TellExplorerOfFileTypes

    WriteRegStr HKCU "${ENTRY}" "DisplayName" "Oscilla"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${STUDIO}"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" $0
SectionEnd

; The user's models, settings and unsaved work stay.
Section Uninstall
    !insertmacro WaitUntilClosed oscilla-studio.exe
    !insertmacro WaitUntilClosed oscilla.exe
    !include removals.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    ; The entries may by now belong to a copy in another folder.
    ReadRegStr $0 HKCU "${ENTRY}" "InstallLocation"
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Oscilla.lnk"
        DeleteRegKey HKCU "${CLASSES}\.oscilla"
        DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
        DeleteRegKey HKCU "${ENTRY}"
        !insertmacro TellExplorerOfFileTypes
    ${EndIf}
SectionEnd
