// The plain words in which the tests talk to their C# programs.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;

class Words
{
    readonly Queue<string> queue;

    public Words(string file)
    {
        queue = new Queue<string>(File.ReadAllText(file).Split(new char[0], StringSplitOptions.RemoveEmptyEntries));
    }

    public bool HasMore { get { return queue.Count > 0; } }
    public int Whole() { return int.Parse(queue.Dequeue(), CultureInfo.InvariantCulture); }
    public float Number() { return float.Parse(queue.Dequeue(), CultureInfo.InvariantCulture); }
    public float[] Numbers(int count) { return Enumerable.Range(0, count).Select(i => Number()).ToArray(); }

    public string Text()
    {
        string hex = queue.Dequeue().Substring(1);
        var bytes = Enumerable.Range(0, hex.Length / 2).Select(i => Convert.ToByte(hex.Substring(2 * i, 2), 16));
        return Encoding.UTF8.GetString(bytes.ToArray());
    }

    public static string Hex(string text)
    {
        return "x" + string.Concat(Encoding.UTF8.GetBytes(text).Select(b => b.ToString("x2")));
    }

    public static void Print(params object[] items)
    {
        Console.WriteLine(string.Join(" ", items.Select(item => Convert.ToString(item, CultureInfo.InvariantCulture))));
    }
}
