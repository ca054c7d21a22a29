import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.function.Supplier;

/** Asks the named class for one move, in whichever of the course's three forms it has. */
public final class KingOfBotsHost {
    public static void main(String[] arguments) throws Exception {
        PrintStream output = System.out;
        try {
            play(Class.forName(arguments[0], false, KingOfBotsHost.class.getClassLoader()), output);
        } catch (InvocationTargetException failure) {
            failure.getCause().printStackTrace();
            System.exit(1);
        }
    }

    private static void play(Class<?> bot, PrintStream output) throws Exception {
        boolean hasInterface = implementsBotInterface(bot);
        boolean isSupplier = !hasInterface && Supplier.class.isAssignableFrom(bot);
        Method main = find(bot, "main", String[].class);
        if (!hasInterface && !isSupplier && main != null) {
            main.invoke(null, (Object) new String[0]);
            return;
        }
        Method nextMove = find(bot, "nextMove", String.class);
        if (!isSupplier && nextMove == null) {
            System.err.println(bot.getName() + " has no nextMove(String), get() or main(String[])");
            System.exit(1);
        }
        // A bot that returns its move is free to print notes.
        System.setOut(System.err);
        Constructor<?> constructor = bot.getDeclaredConstructor();
        constructor.setAccessible(true);
        Object instance = constructor.newInstance();
        String input = new String(Files.readAllBytes(Paths.get("input.txt")), "US-ASCII");
        output.println(isSupplier ? ((Supplier<?>) instance).get() : nextMove.invoke(instance, input));
        output.flush();
        // Its own threads may still be searching.
        System.exit(0);
    }

    private static boolean implementsBotInterface(Class<?> bot) {
        for (Class<?> implemented : bot.getInterfaces()) {
            if (implemented.getSimpleName().equals("BotInterface")) {
                return true;
            }
        }
        return false;
    }

    private static Method find(Class<?> bot, String name, Class<?> parameter) {
        try {
            Method method = bot.getMethod(name, parameter);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }
}
