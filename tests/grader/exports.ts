import { strToU8, zipSync } from "fflate";

/** A zip of these files, each given as text or as bytes. */
export function zipOf(files) {
  const bytes = (content) => (typeof content === "string" ? strToU8(content) : content);
  return zipSync(Object.fromEntries(Object.entries(files).map(([k, v]) => [k, bytes(v)])));
}

export const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (76),Counter (77),Current Score,Final Score (2026)
,,,,,,,Manual Posting,,
    Points Possible,,,,,,10.00,20.00,(read only),(read only)
"Ash, Ann",101,007,ann,Lab 1,- sits in front,9.50,,95.00,31.67
"Bèl, Zoë",102,008,zoe,Lab 1,,EX,,,0.00
"Cox, Cy",103,009,cy,Lab 2,,7.00,EX,70.00,70.00
"Day, Di",104,010,di,Lab 2,,8.00,12.00,66.67,66.67
"Eng, Ed",105,011,ed,Lab 2,,,,,0.00
`;

export const MOODLE = `\uFEFFIdentifier,"Full name","ID number",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Online text","Last modified (grade)","Feedback comments"
"Participant 501","Ann Ash",7,"Submitted for grading",,20.00,Yes,"Monday, 5 October 2026, 9:00 AM",=1+1,-,"- good, so far"
"Participant 502","Zoë Bèl",8,"Submitted for grading - 2 hours 5 mins late",,20.00,Yes,"Monday, 5 October 2026, 7:05 PM",,-,
"Participant 503","Cy Cox",9,"Submitted for grading - Graded",15.00,20.00,No,"Monday, 5 October 2026, 9:00 AM",,"Tuesday, 6 October 2026, 1:00 PM",
"Participant 504","Di Day",10,"No submission - Assignment is overdue by: 3 days",,20.00,Yes,-,,-,
`;

export const GERMAN_MOODLE = `ID,"Vollständiger Name",Matrikelnummer,Status,Gruppe,Bewertung,Bestwertung,"Bewertung kann geändert werden","Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)"
Teilnehmer/in1,"Ann Ash",70,"Zur Bewertung abgegeben","Team 2",,"12,50",Ja,"Montag, 5. Oktober 2026, 09:00",-
Teilnehmer/in2,"Zoë Bèl",80,"Zur Bewertung abgegeben - 2 Stunden zu spät","Team: Rot",,"12,50",Ja,"Montag, 5. Oktober 2026, 19:05",-
Teilnehmer/in3,"Cy Cox",90,"Zur Bewertung abgegeben","Team 2",,"12,50",Ja,"Montag, 5. Oktober 2026, 09:00",-
`;
