; Installs Quartet for one user, who need not be an administrator. Neither it nor the uninstaller
; touches the data folder. `pack` defines VERSION, ICON, FILES, REMOVALS and INSTALLER.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Quartet"
!define PROGRAM "$INSTDIR\quartet.exe"

Name Quartet
OutFile "${INSTALLER}"
BrandingText "Quartet ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Quartet"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Replay ${LANG_ENGLISH} "Quartet replay"
LangString Replay ${LANG_SIMPCHINESE} "Quartet 回放"
LangString Snake ${LANG_ENGLISH} "Snake levels"
LangString Snake ${LANG_SIMPCHINESE} "贪吃蛇关卡"
LangString Sokoban ${LANG_ENGLISH} "Sokoban levels"
LangString Sokoban ${LANG_SIMPCHINESE} "推箱子关卡"
LangString StillOpen ${LANG_ENGLISH} "Quartet is still open. Close it, then try again."
LangString StillOpen ${LANG_SIMPCHINESE} "Quartet 仍在运行。请先关闭它，然后重试。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Quartet
VIAddVersionKey /LANG=0 FileDescription "Quartet Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
!pragma warning disable 9100 ; It asks for a copyright line.

!macro ForEachSuffix action
    !insertmacro ${action} .quartet-replay Replay
    !insertmacro ${action} .snake Snake
    !insertmacro ${action} .sok Sokoban
    !insertmacro ${action} .xsb Sokoban
    !insertmacro ${action} .slc Sokoban
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; A suffix that another program opens stays with it, and Quartet is offered under "Open with".
!macro Associate suffix type
    WriteRegStr HKCU "${CLASSES}\Quartet.${type}" "" "$(${type})"
    WriteRegStr HKCU "${CLASSES}\Quartet.${type}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\Quartet.${type}\shell\open\command" "" '"${PROGRAM}" "%1"'
    ReadRegStr $0 HKCR ${suffix} ""
    ${If} $0 == ""
        WriteRegStr HKCU "${CLASSES}\${suffix}" "" Quartet.${type}
    ${EndIf}
    WriteRegStr HKCU "${CLASSES}\${suffix}\OpenWithProgids" Quartet.${type} ""
!macroend

!macro Dissociate suffix type
    DeleteRegKey HKCU "${CLASSES}\Quartet.${type}"
    ReadRegStr $0 HKCU "${CLASSES}\${suffix}" ""
    ${If} $0 == Quartet.${type}
        DeleteRegValue HKCU "${CLASSES}\${suffix}" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\${suffix}\OpenWithProgids" Quartet.${type}
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}"
!macroend

; Both programs hold this library, which cannot be deleted while either runs.
!macro WaitUntilClosed
    ${Do}
        Delete "$INSTDIR\Qt6Core.dll"
        ${IfNot} ${FileExists} "$INSTDIR\Qt6Core.dll"
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    ${If} ${FileExists} "${PROGRAM}"
        !insertmacro WaitUntilClosed
    ${EndIf}
    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Quartet.lnk" "${PROGRAM}"
    !insertmacro ForEachSuffix Associate

    WriteRegStr HKCU "${ENTRY}" DisplayName Quartet
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !insertmacro ForEachSuffix Dissociate
    DeleteRegKey HKCU "${ENTRY}"
    Delete "$SMPROGRAMS\Quartet.lnk"
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
SectionEnd
